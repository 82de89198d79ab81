// The solver alone, for pages, workers and Node.
import init, { readSize, Solver } from "#wasm/chulu-solver.js";
import { once } from "./engine/once.js";
import { DEFAULT_MEMORY, search, solverUrl } from "./engine/search.js";
import type { Answer, Language, Metric, Move, Ride, Setup, Slide, Watch } from "./engine/types.js";
import { languageOf } from "./language.js";

export type { Answer, Metric, Move, Passenger, Progress, Ride, Slide } from "./engine/types.js";

export interface SearchOptions extends Watch {
  /** The search budget, in bytes or as in `"64MiB"`. The default is 256 MiB. */
  memory?: number | string | undefined;
  /** The language of errors and reasons. The default is English. */
  lang?: Language | undefined;
}

export interface HuarongOptions extends SearchOptions {
  /** As in `"A@1,3"`. The default takes the only 2×2 piece to the bottom centre. */
  goal?: string | undefined;
  metric?: Metric | undefined;
}

export interface ElevatorOptions extends SearchOptions {
  floors?: readonly [number, number] | string | undefined;
  target?: readonly [number, number] | string | undefined;
  up?: number | string | undefined;
  down?: number | string | undefined;
  together?: number | string | undefined;
}

type Cells = readonly (string | number | null | Cells)[];

const instantiate: () => Promise<unknown> = once(() => {
  const url = solverUrl();
  // Node can't fetch a file. Reaching `fs` this way leaves bundlers nothing to resolve.
  const files = url.protocol === "file:" ? globalThis.process?.getBuiltinModule("node:fs") : undefined;
  return init({ module_or_path: files?.readFileSync(url) ?? url });
});

/** The core reads every value as text, so that an array means what it would mean if it were pasted. */
const text = (value: unknown): string => (Array.isArray(value) ? JSON.stringify(value) : `${value ?? ""}`);

async function solve<M extends Move>(setup: Setup, options: SearchOptions): Promise<Answer<M>> {
  await instantiate();
  const language = languageOf(options.lang ?? "");
  const bytes = typeof options.memory === "number" ? Math.min(Math.floor(options.memory), 2 ** 32) : options.memory;
  const memory = readSize(text(bytes ?? DEFAULT_MEMORY), language);
  return search(Solver, { setup, moves: "", memory, language }, options) as Promise<Answer<M>>;
}

/** Loads the WebAssembly module. The two solvers do so themselves; call it early to have the first answer at once. */
export const load: () => Promise<void> = once(async () => {
  // Engines compile each function at its first call, which takes longer than most solves. A small one gets that done.
  await solveHuarong("BAAC/DAAE/FGHI/FGHI/.JK.");
});

/** Finds a shortest solution of a board in any spelling. Rejects with an `Error` that names what is wrong with bad input. */
export async function solveHuarong(board: string | Cells, options: HuarongOptions = {}): Promise<Answer<Slide>> {
  // An empty attribute means the default board, but an empty argument is a mistake: "/" is refused for having no pieces.
  const rows = /[^\s[\],]/.test(text(board)) ? text(board) : "/";
  return solve({ board: rows, goal: text(options.goal), metric: text(options.metric) }, options);
}

/** Finds a shortest solution from each elevator's floor. Whatever is left out is as in the original game. */
export async function solveElevator(
  start?: readonly number[] | string,
  options: ElevatorOptions = {},
): Promise<Answer<Ride>> {
  const setup: Setup = { game: "elevator", start: text(start) };
  for (const name of ["floors", "target", "up", "down", "together"] as const) setup[name] = text(options[name]);
  return solve(setup, options);
}
