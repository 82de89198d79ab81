// Fails the build if one embedded game would download too much.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 130_000;
/** A game loads one font, and this is the larger. */
const FILES = ["embed.js", "chulu-game_bg.wasm", "brush-hant.woff2"];

export function checkSize(dist) {
  const sizes = FILES.map((name) => gzipSync(fs.readFileSync(path.join(dist, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  const report = `An embedded game downloads ${total} bytes gzipped: ${FILES.map((name, at) => `${name} ${sizes[at]}`).join(", ")}.`;
  if (total > MOST_BYTES) throw new Error(`${report} The limit is ${MOST_BYTES}.`);
  console.error(report);
}
