// Runs wasm-opt over the staged modules.
import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];
const PASSES = {
  game: [
    ...["--flatten", "--rereloop", "-Oz", "-Oz", "--skip-pass=local-cse"],
    ...["--traps-never-happen", "--low-memory-unused", "--zero-filled-memory"],
    "--minify-imports-and-exports-and-modules",
  ],
  solver: ["-O3"],
  // The first screen doesn't wait for these two, and optimising is slow.
  studio: [],
  lab: [],
};

/** wasm-bindgen's names are long and carry hashes, which don't compress. This gives the glue wasm-opt's short ones. */
function rename(script, { imports, exports }) {
  let text = fs.readFileSync(script, "utf8").replace(`"${imports[0][0]}":`, "a:");
  for (const [, name, short] of imports) text = text.replace(` ${name}:`, () => ` ${short}:`);
  for (const [name, short] of exports)
    text = text.replace(new RegExp(`\\bwasm\\.${name}\\b`, "g"), () => `wasm.${short}`);
  fs.writeFileSync(script, text);
}

async function optimise(name, passes, dist, glue) {
  const file = path.join(dist, `chulu-${name}_bg.wasm`);
  const [kept, record] = [`${glue}/${name}.wasm`, `${glue}/${name}.json`];
  const input = hash("sha256", fs.readFileSync(file)) + passes;
  let last = fs.existsSync(record) && JSON.parse(fs.readFileSync(record, "utf8"));
  // It is slow, so a module that it has already seen is not optimised again.
  if (last.input !== input) {
    const { stdout } = await promisify(execFile)("wasm-opt", [file, ...passes, ...STRIP, "-o", kept]);
    last = { input, names: stdout && JSON.parse(stdout) };
    fs.writeFileSync(record, JSON.stringify(last));
  }
  fs.copyFileSync(kept, file);
  if (last.names) rename(`${glue}/chulu-${name}.js`, last.names);
}

export const optimiseAll = (dist, glue) =>
  Promise.all(Object.entries(PASSES).map(([name, passes]) => optimise(name, passes, dist, glue)));
