import { expect, expectGame, PHONE, ready, test } from "./support/fixtures.js";
import { handOf, middle } from "./support/hands.js";

const result = (page, method) => page.locator(`[data-method="${method}"] td`).first();

test("the methods race to the same optimum, with one of the reader's own", async ({ page, site }) => {
  await page.goto(`${site.url}#how?game=huarong&level=ladder-11`);
  await page.getByLabel("Remember boards").selectOption("tree");
  await page.getByLabel("The same board").selectOption("mirror");
  await page.getByRole("button", { name: "Add" }).click();
  await page.getByRole("button", { name: /^Delete: Linked list · numbered/ }).click();
  await page.getByRole("button", { name: "Start the race" }).click();
  await expect(page.getByText("The race is over.")).toBeVisible({ timeout: 60_000 });
  for (const method of ["tree-shapes-array", "tree-mirror-array", "hash-mirror-packed", "production"])
    await expect(result(page, method)).toHaveText("Solved in 16");
  await expect(result(page, "none-numbered-array")).toHaveText(/^Out of (memory|time) at depth \d+$/);
  await expect(page.locator(".chart").first().locator(".trace")).toHaveCount(6);
});

test("a race can be stopped", async ({ page, site }) => {
  await page.goto(`${site.url}#how`);
  await page.getByRole("button", { name: "Start the race" }).click();
  await expect(result(page, "production")).toHaveText("Solved in 81");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(result(page, "list-numbered-array")).toHaveText(/^Stopped at depth/);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the counting method, and the two buildings that make a point", async ({ page, site }) => {
  await page.goto(`${site.url}#how?game=elevator`);
  await expect(page.locator("tr.works")).toHaveCount(3);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.locator(".made span")).toHaveCount(8);
  await page.getByRole("link", { name: "Where counts mislead" }).click();
  await expect(page.locator("[data-step=order]")).toHaveText(/the counts say 5.*it takes 10/);
  await page.getByRole("link", { name: "Where pruning misses" }).click();
  await expect(page.locator("[data-step=order]")).toContainText("13 is the optimum");
  await page.getByRole("button", { name: "Start the race" }).click();
  await expect(result(page, "pruned")).toHaveText(/^Solved in \d+, but 13 are enough$/);
});

test("the map previews a position under the mouse, and a click plays from there", async ({ page, site }) => {
  await page.goto(`${site.url}#how?game=huarong`);
  await expect(page.locator("[data-map=ready]")).toContainText("All 25,955 positions");
  await expect(page.locator(".peek")).toContainText("81 from the goal");
  await page.locator(".map").hover();
  await expect(page.locator(".peek")).not.toContainText("81 from");
  const distance = Number.parseInt(await page.locator(".peek p").textContent(), 10);
  await page.locator(".map").click();
  expect((await (await ready(page)).evaluate((element) => element.distances())).at(-1)).toBe(distance);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, locale: "zh-CN" });

  test("the map shows the player's path, and pinches, pans and taps", async ({ page, open, site }) => {
    const game = await open("#huarong");
    await game.evaluate((element) => element.restore({ moves: "G:DR I:R D:D", count: 3, helped: false }));
    await page.goto(`${site.url}#how`);
    const map = page.locator(".map");
    await map.scrollIntoViewIfNeeded();
    const hasPlayersBlue = (canvas) =>
      new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(
        0xffc45624,
      );
    await expect.poll(() => map.locator("canvas").evaluate(hasPlayersBlue)).toBe(true);
    const [hand, { x, y }] = [await handOf(page, "touch"), middle(await map.boundingBox())];
    const marker = async () => (await map.locator(".marker").boundingBox()).x;
    const before = await marker();
    const fingers = (spread) => [-1, 1].map((side, id) => ({ x: x + side * spread, y, id }));
    await hand.send("touchStart", ...fingers(20));
    for (const spread of [40, 60]) await hand.send("touchMove", ...fingers(spread));
    await hand.up();
    await expect.poll(marker).toBeLessThan(before - 100);
    await page.touchscreen.tap(x, y);
    await expect(page.locator(".peek")).not.toContainText("81");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.getByRole("link", { name: "从这里开始玩" }).tap();
    await expectGame(await ready(page), { solved: false });
  });
});

test("the methods load only with this page", async ({ page, open }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open("#huarong");
  expect(fetched.filter((url) => /wasm/.test(url)).map((url) => url.split("/").pop())).toEqual(["chulu-game_bg.wasm"]);
});
