// Runs a search where it belongs: a small one on the page, and a large one in a worker whose memory goes away with it.
import { inSlices } from "./slices.js";
import type { Answer, Language, Progress, Setup, Watch } from "./types.js";

export const DEFAULT_MEMORY = 256 << 20;
/** A module's memory never shrinks, so this is all that a search may take from the page's. Every built-in level fits. */
const PAGE_MEMORY = 12 << 20;
const UNASKED_MS = 3000;
/** Positions between two looks at the clock. */
export const WORK = 2000;
export const PROGRESS_MS = 100;

export interface Request {
  setup: Setup;
  /** The moves that lead to the position to solve. */
  moves: string;
  memory: number;
  language: Language;
}

/** The class that each of the WebAssembly modules exports. */
type SolverClass = new (
  setup: Setup,
  moves: string,
  memory: number,
  language: string,
) => { advance(work: number): Answer | undefined; progress(): Progress; free(): void };

export const solverUrl = (): URL => new URL("./chulu-solver_bg.wasm", import.meta.url);

async function here(Solver: SolverClass, request: Request, watch: Watch, deadline = Infinity): Promise<Answer> {
  const solver = new Solver(request.setup, request.moves, request.memory, request.language);
  let told = Number.NEGATIVE_INFINITY;
  const tell = (): void => {
    if (performance.now() - told < PROGRESS_MS) return;
    told = performance.now();
    watch.onProgress?.(solver.progress());
  };
  const giveUp = ({ depth, positions }: Progress): Answer => ({ status: "limit", atLeast: depth, explored: positions });
  const step = (): Answer | undefined =>
    performance.now() > deadline ? giveUp(solver.progress()) : solver.advance(WORK);
  try {
    return await inSlices(step, watch.signal, tell);
  } finally {
    solver.free();
  }
}

/** Resolves with nothing if the page's policy or the network allows no worker. */
async function inWorker(request: Request, { signal, onProgress }: Watch): Promise<Answer | undefined> {
  const script = new URL("./worker.js", import.meta.url);
  // A worker must come from the page's own origin, but it may import from any.
  const stub = URL.createObjectURL(new Blob([`import ${JSON.stringify(script)}`], { type: "text/javascript" }));
  const done = new AbortController();
  let worker: Worker | undefined;
  try {
    return await new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason), done);
      try {
        worker = new Worker(script.origin === self.origin ? script : stub, { type: "module" });
      } catch {
        return resolve(undefined);
      }
      worker.onerror = () => resolve(undefined);
      worker.onmessage = ({ data }) => (data?.positions ? onProgress?.(data) : resolve(data));
      worker.postMessage({ ...request, url: solverUrl().href });
    });
  } finally {
    done.abort();
    worker?.terminate();
    URL.revokeObjectURL(stub);
  }
}

export async function search(Solver: SolverClass, request: Request, watch: Watch): Promise<Answer> {
  if (!globalThis.document || request.memory <= PAGE_MEMORY) return here(Solver, request, watch);
  const first = await here(Solver, { ...request, memory: PAGE_MEMORY }, watch);
  if (first.status !== "limit") return first;
  // The larger search starts again, and says nothing until it has come further.
  const onProgress = (progress: Progress): unknown =>
    progress.positions > first.explored && watch.onProgress?.(progress);
  const further = { signal: watch.signal, onProgress };
  return (await inWorker(request, further)) ?? here(Solver, request, further);
}

/** A search that no one asked for: it stays on the page, and ends as `limit` after a few seconds. */
export async function searchUnasked(Solver: SolverClass, request: Request, watch: Watch): Promise<Answer> {
  return here(Solver, { ...request, memory: PAGE_MEMORY }, watch, performance.now() + UNASKED_MS);
}
