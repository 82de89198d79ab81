// One long search. The page cancels it by terminating the worker.
import init, { Solver } from "#wasm/chulu-solver.js";
import { PROGRESS_MS, type Request, WORK } from "./engine/search.js";
import type { Answer } from "./engine/types.js";

function run({ setup, moves, memory, language }: Request): Answer {
  const solver = new Solver(setup, moves, memory, language);
  let progress = solver.progress();
  try {
    for (let told = performance.now(); ; ) {
      const answer = solver.advance(50 * WORK);
      if (answer) return answer;
      progress = solver.progress();
      if (performance.now() - told < PROGRESS_MS) continue;
      told = performance.now();
      postMessage(progress);
    }
  } catch (error) {
    // A device may refuse memory well within the budget. What was proved until then still holds.
    if (progress.memory < 64 << 20) throw error;
    return { status: "limit", atLeast: progress.depth, explored: progress.positions };
  }
}

self.onmessage = ({ data }: MessageEvent<Request & { url: string }>): void => {
  init({ module_or_path: data.url })
    .then(() => run(data))
    .then(postMessage, () => postMessage(undefined));
};
