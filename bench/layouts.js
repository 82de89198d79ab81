// The 4×5 layouts that are timed, as CommonCodes.
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { seeded } from "../tests/support/random.js";
import { rowsOf } from "./tools.js";

async function codesOf(boards) {
  const studio = await import(pathToFileURL(".build/wasm/chulu-studio.js"));
  studio.initSync({ module: fs.readFileSync("dist/chulu-studio_bg.wasm") });
  return boards.map(studio.commonCode);
}

export function traditional() {
  const levels = rowsOf("crates/core/src/huarong/levels.tsv").filter(({ group }) => group === "traditional");
  return codesOf(levels.map(({ board }) => board));
}

/** Distinct layouts with the 2×2 piece in the upper half, and `piecesFor` dominoes and singles dropped at random. */
export async function randomLayouts(count, piecesFor) {
  const [below, boards] = [seeded(Date.now()), new Set()];
  while (boards.size < count) {
    const [cells, [dominoes, singles]] = [Array(20).fill("."), piecesFor(below)];
    const shapes = [
      [0, 1, 4, 5],
      ...Array.from({ length: dominoes }, () => [0, below(2) ? 1 : 4]),
      ...Array(singles).fill([0]),
    ];
    const isPlaced = shapes.every((shape, index) => {
      const fits = (at) =>
        (index || at < 8) && shape.every((offset) => cells[at + offset] === "." && (at % 4) + (offset % 4) < 4);
      const places = [...cells.keys()].filter(fits);
      const at = places[below(places.length)];
      for (const offset of places.length ? shape : []) cells[at + offset] = String.fromCharCode(65 + index);
      return places.length;
    });
    if (isPlaced) boards.add(cells.join(""));
  }
  return [...new Set(await codesOf([...boards]))];
}
