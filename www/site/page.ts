import type { GameName } from "../engine/fields.js";
import type { Parameters } from "../route.js";

export interface Visit {
  game: GameName;
  parameters: Parameters;
  /** Aborted when the visitor leaves the page. */
  signal: AbortSignal;
  /** The page's own part of the header. */
  bar: HTMLElement;
  main: HTMLElement;
}

export type Page = (visit: Visit) => void | Promise<void>;
