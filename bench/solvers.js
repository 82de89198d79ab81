// The solvers beside others. One thread, distinct layouts, nothing kept between solves, and the path included.
import { execFileSync } from "node:child_process";
import { randomLayouts, traditional } from "./layouts.js";
import {
  CHULU,
  compare,
  figure,
  measured,
  median,
  npmKlotski,
  oracle,
  pyKlotski,
  python,
  scratch,
  sharedRows,
  typical,
} from "./tools.js";

const batch = (file, ...flags) => measured("/dev/null", CHULU, "huarong", "--batch", file, "--json", ...flags);

/** Runs a function in a page that has loaded nothing before. */
async function inNewPage({ browser, site }, prepare, work, argument) {
  const page = await browser.newPage();
  site.pages.set("/blank.html", { body: "<!doctype html><title>Benchmark</title>" });
  await page.goto(`${site.url}blank.html`);
  await prepare(page);
  // Opening a page keeps other cores busy for a while.
  await page.waitForTimeout(1000);
  const result = await page.evaluate(work, argument);
  await page.close();
  return result;
}

const importSolver = (page) =>
  page.evaluate(async () => {
    window.solver = await import("/solver.js");
  });
const loadSolver = (page) => importSolver(page).then(() => page.evaluate(() => window.solver.load()));

async function solveAll(codes) {
  const began = performance.now();
  for (const code of codes) await window.solver.solveHuarong(code);
  return performance.now() - began;
}

function firstNpmSolve() {
  const rows = ["BAAC", "BAAC", "DEEF", "DGHF", "I..J"];
  const blocks = [..."ABCDEFGHIJ"].map((symbol) => {
    const own = rows.filter((row) => row.includes(symbol));
    return {
      shape: [own.length, own[0].split(symbol).length - 1],
      position: [rows.indexOf(own[0]), own[0].indexOf(symbol)],
    };
  });
  const began = performance.now();
  const moves = new window.Klotski().solve({ blocks, boardSize: [5, 4], escapePoint: [3, 1] });
  return moves.length && performance.now() - began;
}

export async function classic(stage) {
  const anySet = (below) => ((dominoes) => [dominoes, below(15 - 2 * dominoes)])(below(7));
  const sets = [
    ["40 traditional layouts", await traditional(), [12, 8]],
    ["400 random standard layouts", await randomLayouts(400, () => [5, 4]), [12, 8]],
    ["400 random layouts of any piece set", await randomLayouts(400, anySet), []],
  ];
  for (const [name, codes, [native, inBrowser]] of sets) {
    const file = scratch("codes.txt", codes);
    const theirs = await typical(() => python("peer.py", pyKlotski(), file), 3);
    compare(`${name}, whole process, beside py-klotski`, await typical(() => batch(file).milliseconds), theirs, native);
    const others = (await randomLayouts(300, () => [5, 4])).filter((code) => !codes.includes(code));
    const warm = (page) => loadSolver(page).then(() => page.evaluate(solveAll, others));
    const inChromium = (prepare) => typical(() => inNewPage(stage, prepare, solveAll, codes), 5);
    compare(`${name}, solver.js once warmed on other layouts`, await inChromium(warm), theirs, inBrowser);
    compare(`${name}, solver.js just loaded`, await inChromium(loadSolver), theirs);
  }
  const loadPeer = (page) => page.addScriptTag({ path: `${npmKlotski()}/src/klotski.js` });
  const theirs = await typical(() => inNewPage(stage, loadPeer, firstNpmSolve));
  const first = (prepare) => typical(() => inNewPage(stage, prepare, solveAll, ["1A9BF0C00"]));
  compare("First solve after load(), beside npm klotski", await first(loadSolver), theirs, 30);
  compare("First solve without load(), so with fetching and compiling", await first(importSolver), theirs);
}

export async function shapes() {
  const file = scratch(
    "gnome.txt",
    sharedRows("gnome").map(({ board, goal }) => `${board}\t${goal}`),
  );
  const [ours, theirs] = [[1, 2, 3].map(() => batch(file)), measured(file, oracle("block_oracle"), "1")];
  compare("gnome.tsv beside block_oracle, time", median(ours.map((run) => run.milliseconds)), theirs.milliseconds, 10);
  compare("gnome.tsv beside block_oracle, memory", median(ours.map((run) => run.megabytes)), theirs.megabytes, 5, "MB");
}

export async function elevators() {
  const file = scratch("original.txt", Array(10).fill("17,26,20,19,31 1-49 21-25 8 13 2"));
  const theirs = measured(file, oracle("elevator_oracle")).milliseconds / 10;
  const ours = (...fields) =>
    Number(execFileSync("cargo", ["bench", "-q", "-p", "chulu-core", "--bench", "elevator", "--", ...fields]));
  compare("The original in process, beside elevator_oracle", ours(), theirs, 500);
  const { start, floors, target, up, down, together } = sharedRows("elevator-large").at(-1);
  compare(
    "100 elevators on 1,000 floors, beside its original five",
    ours(start, floors, target, up, down, together),
    theirs,
    1,
  );
}

export async function hard({ browser, site }) {
  const rows = sharedRows("gnome-hard");
  const page = await browser.newPage();
  await page.goto(`${site.url}embed.html#huarong?${new URLSearchParams({ ...rows[0], speed: 1000 })}`);
  const inPage = await page.locator("huarong-dao").evaluate(async (element) => {
    await element.ready;
    let longest = 0;
    new PerformanceObserver(
      (tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration))),
    ).observe({ type: "longtask" });
    const began = performance.now();
    return { length: (await element.solve()).length, seconds: (performance.now() - began) / 1e3, longest };
  });
  await page.close();
  console.log(
    `${rows[0].name} in the page: ${inPage.length} moves in ${figure(inPage.seconds)} s, ${inPage.longest ? `with a task of ${inPage.longest} ms` : "with no task over 50 ms"}`,
  );
  for (const { name, board, goal } of rows) {
    const results = ["breadth", "informed"].map((search) => {
      const { output, milliseconds, megabytes } = batch(scratch("hard.txt", [`${board}\t${goal}`]), "--search", search);
      const { status, length, atLeast, explored } = JSON.parse(output);
      return `${search} ${length ?? (atLeast ? `≥ ${atLeast}` : status)} (${figure(explored / 1e6)}M, ${figure(milliseconds / 1e3)} s, ${figure(megabytes)} MB)`;
    });
    console.log(`${name}: ${results.join("; ")}`);
  }
}
