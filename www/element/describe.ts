// Moves in words and in signs.
import type { Facts } from "#wasm/chulu-game.js";
import type { Move } from "../engine/types.js";
import type { Speaker, Word } from "./words.js";

const letters = (move: Move): string[] => ("path" in move ? [...move.path] : [move.direction === "up" ? "U" : "D"]);

const mover = (move: Move, facts: Facts): string =>
  "piece" in move ? (facts.parts.find((part) => part.id === move.piece)?.name ?? "") : move.elevators.join("+");

/** As in "Soldier 2 ↓→". */
export function inSigns(move: Move, facts: Facts): string {
  return `${mover(move, facts)} ${letters(move)
    .map((letter) => "↑↓←→"["UDLR".indexOf(letter)])
    .join("")}`;
}

/** As in "Soldier 2: down, right". */
export function inWords(move: Move, facts: Facts, t: Speaker): string {
  const ways = letters(move).map((letter) => t(letter as Word));
  return `${"piece" in move ? mover(move, facts) : t("elevators", mover(move, facts))}: ${ways.join(", ")}`;
}
