// Runs the HTML examples of docs/embedding.md, as they are written there.
import fs from "node:fs";
import { action, CLASSIC, expect, expectGame, test } from "./support/fixtures.js";
import { drag, handOf } from "./support/hands.js";

const examples = [...fs.readFileSync("docs/embedding.md", "utf8").matchAll(/```html\n(.*?)```/gs)].map(
  (match) => match[1],
);

const CHECKS = {
  async "the script tag"(page) {
    await expectGame(page.locator("huarong-dao"), { position: CLASSIC });
  },
  async "a sandboxed iframe, which is told its height and the moves"(page) {
    const game = page.frameLocator("iframe").locator("huarong-dao");
    await expect
      .poll(async () => (await page.locator("iframe").boundingBox()).height - (await game.boundingBox()).height)
      .toBeCloseTo(0, -0.4);
    await drag(await handOf(page, "mouse"), game, { piece: "I", path: "R" });
    await expect(page.locator("output")).toHaveText("1");
    await action(game, "solve").click();
    await expect(page.locator("output")).toHaveText(/^[3-9]$/);
  },
  async "methods and events"(page) {
    await expect(page.locator("output")).toHaveText("Won in 8, with help");
  },
  async "a theme"(page) {
    await expect(action(page, "solve")).toHaveCSS("background-color", "rgb(31, 111, 92)");
  },
  async "the solver alone"(page) {
    await expect(page.locator("output")).toHaveText("116 and 8");
  },
};

test("every example has a check", () => expect(examples).toHaveLength(Object.keys(CHECKS).length));

for (const [index, [name, check]] of Object.entries(CHECKS).entries()) {
  test(name, async ({ page, site, host }) => {
    host.pages.set("/", {
      body: `<!doctype html>${examples[index].replaceAll("https://example.org/chulu/", site.url)}`,
    });
    await page.goto(host.url);
    await check(page);
  });
}
