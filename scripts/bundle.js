// Trunk's post-build hook: turns what it has staged into the finished dist/.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import esbuild from "esbuild";
import { optimiseAll } from "./optimise.js";
import { checkSize } from "./size.js";

const dist = process.env.TRUNK_STAGING_DIR;
const glue = ".build/wasm";
const run = promisify(execFile);
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("base64");

const common = {
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["es2022", "safari16.4"],
  outdir: dist,
};

/** The element's style sheet travels inside the script. */
const inlineStyles = {
  name: "inline-styles",
  setup(build) {
    build.onLoad({ filter: /element\.css$/ }, async (file) => {
      const { outputFiles } = await esbuild.build({ ...common, entryPoints: [file.path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

async function bundle() {
  const plugins = [inlineStyles];
  // Each of these stands alone, so that it can be copied or imported by itself.
  await esbuild.build({ ...common, plugins, entryPoints: ["www/embed.ts", "www/solver.ts", "www/worker.ts"] });
  await esbuild.build({ ...common, plugins, entryPoints: ["www/frame.ts"], external: ["./embed.js"] });
  const site = { site: "www/site/main.ts", "race-worker": "www/site/how/race-worker.ts" };
  await esbuild.build({ ...common, plugins, entryPoints: site, splitting: true, chunkNames: "site-[name]-[hash]" });
  await esbuild.build({ ...common, entryPoints: { site: "www/site/styles/site.css" }, external: ["*.woff2"] });
}

/** The package's types: those of its two entry points, and of whatever they name. */
async function declare() {
  await run("tsc", ["--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", ".build/types"]);
  const files = new Set(["embed.d.ts", "solver.d.ts"]);
  for (const file of files) {
    const text = fs.readFileSync(`.build/types/${file}`, "utf8");
    for (const [, name] of text.matchAll(/from "(\..*)\.js"/g))
      files.add(path.join(path.dirname(file), `${name}.d.ts`));
    fs.cpSync(`.build/types/${file}`, path.join(dist, "types", file));
  }
}

/** The service worker names every file of this release with its hash, so any change makes a new one. */
async function listRelease() {
  const names = fs.readdirSync(dist).filter((name) => name.includes(".") && name !== "sw.js");
  const hashes = Object.fromEntries(
    names.map((name) => [name, `sha256-${sha256(fs.readFileSync(path.join(dist, name)))}`]),
  );
  const define = {
    FILES: JSON.stringify(hashes),
    RELEASE: JSON.stringify(sha256(JSON.stringify(hashes)).slice(0, 12)),
  };
  await esbuild.build({ ...common, entryPoints: { sw: "www/site/service-worker.ts" }, format: "iife", define });
}

fs.mkdirSync(glue, { recursive: true });
for (const name of fs.readdirSync(dist).filter((name) => /^chulu-.*\.(js|ts)$/.test(name))) {
  fs.renameSync(path.join(dist, name), path.join(glue, name));
}
await Promise.all([optimiseAll(dist, glue).then(bundle), declare()]);
await listRelease();
// Another Rust release may compile a little larger, which is no reason not to play.
if (!process.env.CHULU_SERVING) checkSize(dist);
