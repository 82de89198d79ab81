// The shapes that users of the elements see.
import type { Answer, Move, Setup } from "../engine/types.js";

/** What `solve()` resolves with. A search that was stopped before it had an answer is `cancelled`. */
export type Outcome<M extends Move = Move> = Answer<M> | { status: "cancelled" };

/** A game, enough to take it up again on the same puzzle. */
export interface Snapshot {
  /** The moves made and those that redo would make, as in `H:DR G:L` or `1,2:U`. */
  moves: string;
  /** How many of them are made. */
  count: number;
  helped: boolean;
}

export interface PuzzleInfo {
  /** The puzzle in its plain spelling. */
  setup: Setup;
  /** The id of the built-in level that it is, or empty. */
  level: string;
  name: string;
  /** The level's listed optimum. */
  optimum: number | undefined;
}

export interface PuzzleEvents {
  "puzzle-move": { move: Move; source: "player" | "solver" | "redo"; moveCount: number; position: string };
  /** `helped` is true after a hint, the meter or Solve. */
  "puzzle-win": { moveCount: number; helped: boolean };
  "puzzle-error": { message: string };
  /** The position or the history changed, or help was taken. */
  "puzzle-change": { moveCount: number; position: string };
  /** A moment for a sound. The elements make none themselves. */
  "puzzle-cue": { cue: "grab" | "choose" | "land" | "refuse" | "win" };
}

type Dispatched = { [Name in keyof PuzzleEvents]: CustomEvent<PuzzleEvents[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends Dispatched {}
}
