// Answers questions about a game's positions: by look-up where the game can, and otherwise by a search.
import { type Advice, type Game, Solver } from "#wasm/chulu-game.js";
import { DEFAULT_MEMORY, search, searchUnasked, WORK } from "../engine/search.js";
import { inSlices } from "../engine/slices.js";
import type { Answer, Language, Progress } from "../engine/types.js";

export interface Question {
  game: Game;
  language: Language;
  /** Aborted when the position changes, and before the game is freed. */
  signal: AbortSignal;
  /** Only a player's own request may start a large search. */
  isAsked: boolean;
  onProgress?: (progress: Progress) => void;
}

/** Searches from the position after `count` moves. */
export async function solveAt(count: number, question: Question): Promise<Answer> {
  const { game, language, isAsked, signal } = question;
  const request = { setup: game.about().setup, moves: game.written(count), memory: DEFAULT_MEMORY, language };
  const answer = await (isAsked ? search : searchUnasked)(Solver, request, question);
  signal.throwIfAborted();
  return answer;
}

/** Advice for up to `most` positions from the one after `count` moves, or the answer that says why there is none. */
export async function adviseFrom(count: number, most: number, question: Question): Promise<Advice[] | Answer> {
  const { game, signal } = question;
  await inSlices(() => game.study(WORK), signal);
  signal.throwIfAborted();
  const known = game.advise(count, most);
  if (known[0]?.distance !== undefined || (known[0] && !question.isAsked)) return known;
  const answer = await solveAt(count, question);
  if (answer.status !== "solved") return answer;
  game.learn(count, answer.moves);
  return game.advise(count, most);
}
