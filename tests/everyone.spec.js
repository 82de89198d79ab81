import { action, expect, PHONE, ready, test } from "./support/fixtures.js";

const LANGUAGES = {
  "en-GB": ["en", "Solve", "Row 2 has"],
  "zh-CN": ["zh-Hans", "求解", "棋盘宽"],
  "zh-TW": ["zh-Hant", "求解", "棋盤寬"],
};

for (const [locale, [tag, solve, fault]] of Object.entries(LANGUAGES)) {
  test.describe(locale, () => {
    test.use({ ...PHONE, locale });

    test("is chosen from the browser, errors included", async ({ page, open, site }) => {
      await expect(action(await open("#huarong"), "solve")).toHaveText(solve);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await page.goto(`${site.url}#huarong?board=AB/C`);
      await expect(page.getByRole("alert")).toContainText(fault);
    });

    for (const route of ["#huarong", "#elevator"]) {
      test(`${route} fits a phone, upright and sideways, also while solving`, async ({ page, open }) => {
        const game = await open(route);
        for (const isSolving of [false, true]) {
          if (isSolving) await action(game, "solve").tap();
          for (const [width, height] of [
            [360, 640],
            [640, 360],
          ]) {
            await page.setViewportSize({ width, height });
            for (const part of await game.locator("canvas, .buttons button").all())
              await expect(part).toBeInViewport({ ratio: 0.99 });
            expect(
              await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
            ).toEqual([width, height]);
          }
        }
      });
    }
  });
}

test("the menu's language, theme and mute are remembered", async ({ page, open }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (time) {
      window.tones += 1;
      start.call(this, time);
    };
  });
  const tonesOfAChoice = async () => {
    await (await ready(page)).locator('[data-elevator="1"]').click();
    return page.evaluate(() => window.tones);
  };
  await open("#elevator");
  expect(await tonesOfAChoice()).toBe(1);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByLabel("Sound").uncheck();
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("zh-Hant");
  await page.reload();
  expect(await tonesOfAChoice()).toBe(0);
  await expect(page.locator("html")).toHaveAttribute("data-dark");
  await expect(action(await ready(page), "undo")).toHaveText("復原");
});

const click = (name) => (page) => page.getByRole("button", { name }).first().click();
const win = (page) =>
  page
    .locator("huarong-dao")
    .evaluate((element) => element.restore({ moves: "B:L C:R B:U A:DDD", count: 4, helped: false }));
/** A route, what to do there, and what shows that it is done. */
const SCREENS = [
  ["#huarong", [], "[data-piece]"],
  ["#elevator", [click("Solve"), click("Pause")], "ul li"],
  ["#huarong?level=ladder-1", [win, click("Review")], ".plot svg"],
  ["#huarong?board=x/yz", [], "[part=error]:not(:empty)"],
  ["#huarong", [click("Menu")], "dialog"],
  ["#huarong", [click("Share")], "dialog"],
  ["#elevator", [click("Embed")], "dialog [data-elevator]"],
  ["#levels?game=huarong", [], ".card"],
  ["#editor?game=huarong", [], ".verdict[data-status]"],
  ["#editor?game=elevator", [], ".verdict[data-status]"],
  ["#how?game=huarong", [], ".peek"],
  ["#how?game=elevator", [click("Start the race")], "text=The race is over"],
  ["embed.html#huarong", [], "[data-piece]"],
];

for (const [colorScheme, viewport] of [
  ["light", PHONE.viewport],
  ["dark", { width: 1280, height: 800 }],
]) {
  test(`axe reports nothing on any screen: ${colorScheme}, ${viewport.width} wide`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const found = [];
    for (const [route, steps, sign] of SCREENS) {
      await page.goto("about:blank");
      await page.goto(site.url + route);
      for (const step of steps) await step(page);
      await page.locator(sign).first().waitFor();
      await page.addScriptTag({ path: "node_modules/axe-core/axe.min.js" });
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      found.push(
        ...violations.map(({ id, nodes }) => `${route}: ${id}: ${nodes.map((node) => node.target).join(" | ")}`),
      );
    }
    expect(found).toEqual([]);
  });
}
