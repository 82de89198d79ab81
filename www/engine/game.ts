import init from "#wasm/chulu-game.js";
import { once } from "./once.js";

/** Fetches and compiles the game's module, once for the whole page. Bundlers find the file by this form of URL. */
export const loadGame = once(() => init({ module_or_path: new URL("./chulu-game_bg.wasm", import.meta.url) }));

/** Whether something thrown is a refusal of bad input, rather than a crash. */
export const isRefusal = (error: unknown): error is Error => (error as Error | undefined)?.name === "PuzzleError";
