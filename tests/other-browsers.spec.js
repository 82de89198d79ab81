// A drag and a Solve of both games in Firefox and WebKit, embedded from another origin.
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { find, findFirefox } from "../scripts/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

/** Each driver can open a page, evaluate an expression in it, and move the mouse from one point to another. */
async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 900, height: 760 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async stroke(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function webkit() {
  const spare = await serve();
  spare.close();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${new URL(spare.origin).port}`],
    { detached: true, stdio: "ignore" },
  );
  const call = async (path, body, method = "POST") => {
    const { value } = await (await fetch(`${spare.origin}/${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call("status", undefined, "GET")).toPass({ timeout: 30_000 });
  const session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
  await call(`${session}/window/rect`, { width: 1000, height: 900 });
  const move = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 50 });
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    stroke(from, to) {
      const actions = [move(from), { type: "pointerDown", button: 0 }, move(to), { type: "pointerUp", button: 0 }];
      return call(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => call(session, undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

const DRIVERS = { Firefox: [firefox, findFirefox()], WebKit: [webkit, find("WebKitWebDriver") && find("xvfb-run")] };

for (const [name, [launch, isInstalled]] of Object.entries(DRIVERS)) {
  test(`${name} drags and solves both games`, async ({ site, host }) => {
    test.skip(!isInstalled && !process.env.CI, `${name} is not installed`);
    const body = `<!doctype html><script>faults = []; for (const type of ["error", "unhandledrejection", "puzzle-error"]) addEventListener(type, () => faults.push(type))</script>
      <script type="module" src="${site.url}embed.js"></script><style>body > [id] { float: left; width: 340px }</style>
      <huarong-dao id="board" speed="40"></huarong-dao><elevator-puzzle id="building" speed="40"></elevator-puzzle>`;
    host.pages.set("/", { body });
    const browser = await launch();
    try {
      const until = (expression) => expect.poll(() => browser.evaluate(expression), { timeout: 40_000 });
      const middle = (id, selector) =>
        browser.evaluate(
          `((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }))(${id}.shadowRoot.querySelector('${selector}').getBoundingClientRect())`,
        );
      const click = async (id, selector) => browser.stroke(await middle(id, selector), await middle(id, selector));
      await browser.open(host.url);
      await until("!!board.position && !!building.position").toBe(true);
      const [from, column] = [await middle("board", '[data-piece="I"]'), await middle("board", '[data-piece="H"]')];
      await browser.stroke(from, { x: column.x, y: from.y });
      await until("board.position").toBe("BAAC/BAAC/DEEF/DGHF/..IJ");
      for (const selector of ['[data-elevator="2"]', '[data-elevator="3"]', '[data-action="up"]'])
        await click("building", selector);
      await until("building.position").toBe("17,34,28,19,31");
      for (const id of ["board", "building"]) await click(id, '[data-action="solve"]');
      await until("[board.solved, building.solved, building.moveCount, faults]").toEqual([true, true, 8, []]);
    } finally {
      await browser.close();
    }
  });
}
