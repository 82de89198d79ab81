import { expect, test } from "./support/fixtures.js";
import { fuzz } from "./support/mutation.js";
import { seeded } from "./support/random.js";

const GAMES = {
  "huarong-dao": { level: ["ladder-6", "横刀立马", "mas-puzzle"], metric: ["move", "slide", "step"] },
  "elevator-puzzle": { level: ["original", "low-ceiling", "three-at-a-time"] },
};
const SETTINGS = {
  lang: ["en", "zh-Hant"],
  theme: ["light", "dark"],
  speed: ["1", "30"],
  controls: ["full", "minimal"],
};
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Tab", "Escape", "1", "2", "3", "z", "y", "h"];

for (const [tag, puzzles] of Object.entries(GAMES)) {
  test(`a monkey can't break ${tag}`, async ({ page, embed }) => {
    const game = await embed(`<${tag} style="width:400px"></${tag}><${tag} id="witness" hidden></${tag}>`);
    await game.evaluate((element) => element.ready);
    const below = seeded(11);
    const pick = (choices) => choices[below(choices.length)];
    const change = (attributes) => {
      const [name, values] = pick(Object.entries(attributes));
      return game.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, pick(values)]);
    };
    const deeds = [
      [30, () => page.mouse.move(below(420), below(540))],
      [14, () => page.mouse.down()],
      [14, () => page.mouse.up()],
      [25, () => page.keyboard.press(pick(KEYS))],
      [
        10,
        () =>
          game.locator("[data-action]").evaluateAll((buttons, at) => buttons[at % buttons.length].click(), below(99)),
      ],
      [3, () => change({ style: ["width:400px", "width:230px", "width:700px"] })],
      [3, () => change(SETTINGS)],
      [1, () => change(puzzles)],
    ].flatMap(([weight, deed]) => Array(weight).fill(deed));
    let most = 0;
    for (let round = 0; round < 12; round += 1) {
      for (let event = 0; event < 100; event += 1) await pick(deeds)();
      // A second element replays the history under the same rules.
      const [seen, replayed] = await game.evaluate((element) => {
        const witness = Object.assign(document.querySelector("#witness"), { level: element.level });
        if (element.metric) witness.metric = element.metric;
        const states = (one) => [one.position, one.moveCount, one.seek(0) ?? one.position];
        const { snapshot } = element;
        witness.restore(snapshot);
        const both = [element, witness].map(states);
        element.restore(snapshot);
        return both;
      });
      expect(seen).toEqual(replayed);
      expect(seen[2]).toBe(await game.evaluate(({ puzzle: { setup } }) => setup.board || setup.start));
      most = Math.max(most, seen[1]);
    }
    expect(most).toBeGreaterThan(0);
  });
}

test("nothing is left behind by 1,000 solves, or by 1,000 elements added and removed", async ({
  page,
  embed,
  site,
}) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    window.memories = [];
    WebAssembly.instantiateStreaming = async (...values) => {
      const made = await instantiate(...values);
      window.memories.push(Object.values(made.instance.exports).find((value) => value instanceof WebAssembly.Memory));
      return made;
    };
  });
  await embed("");
  const session = await page.context().newCDPSession(page);
  const churn = async (count) => {
    const pages = await page.evaluate(
      async ([url, count]) => {
        const { solveHuarong, solveElevator } = await import(`${url}solver.js`);
        for (let round = 0; round < count; round += 1) {
          const element = document.body.appendChild(
            document.createElement(round % 2 ? "huarong-dao" : "elevator-puzzle"),
          );
          await element.ready;
          await Promise.all([
            element.solve(),
            element.pause(),
            round % 2 ? solveHuarong("1A9BF0C00") : solveElevator(),
          ]);
          if (round % 25 === 0) await element.hint();
          element.remove();
        }
        await new Promise((resolve) => setTimeout(resolve, 200));
        return window.memories.map((memory) => memory.buffer.byteLength);
      },
      [site.url, count],
    );
    for (let pass = 0; pass < 3; pass += 1) await session.send("HeapProfiler.collectGarbage");
    return { pages, ...(await session.send("Memory.getDOMCounters")) };
  };
  const [before, after] = [await churn(100), await churn(1000)];
  expect(after.pages).toEqual(before.pages);
  expect(after.nodes).toBeLessThan(before.nodes + 500);
  expect(after.jsEventListeners).toBeLessThan(before.jsEventListeners + 100);
});

for (const name of ["links", "saves"]) {
  test(`mutated ${name} are read or refused, and saved again the same`, async () => {
    expect((await fuzz(name, (tried) => tried < 1500)).read).toBeGreaterThan(50);
  });
}
