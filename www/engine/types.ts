// The shapes that users of the package see.

export type Language = "en" | "zh-Hans" | "zh-Hant";
export type Metric = "move" | "slide" | "step";

/** One piece along a path of `U`, `D`, `L` and `R`, one letter per cell. */
export interface Slide {
  piece: string;
  path: string;
}

/** Elevators, counted from 1, riding together. */
export interface Ride {
  elevators: number[];
  direction: "up" | "down";
}

export type Move = Slide | Ride;

/** What one elevator does over a solution. */
export interface Passenger {
  ups: number;
  downs: number;
  floor: number;
}

export type Answer<M extends Move = Move> =
  | { status: "solved"; length: number; moves: M[]; passengers?: Passenger[]; explored: number }
  | { status: "unsolvable"; reason: string; explored: number }
  | { status: "limit"; atLeast: number; explored: number };

export interface Progress {
  /** No solution is shorter than this. */
  depth: number;
  positions: number;
  /** In bytes. */
  memory: number;
}

export interface Watch {
  /** Cancels the search, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** A puzzle as the text of an element's attributes. */
export interface Setup {
  game?: string;
  level?: string;
  board?: string;
  goal?: string;
  metric?: string;
  start?: string;
  floors?: string;
  target?: string;
  up?: string;
  down?: string;
  together?: string;
}
