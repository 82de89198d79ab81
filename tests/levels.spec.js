import { action, expect, expectGame, ready, solution, test } from "./support/fixtures.js";

const play = (game, moves) => game.evaluate((element, moves) => moves.map((move) => element.play(move)), moves);
const card = (page, name) => page.locator(".card", { hasText: name });
const DETOUR = [
  ["B", "L"],
  ["C", "R"],
  ["B", "U"],
  ["A", "DDD"],
].map(([piece, path]) => ({ piece, path }));

test("the gallery leads to a level, and back and forward work", async ({ page, open }) => {
  await open("");
  await page.getByRole("link", { name: "Sword Across the Saddle" }).click();
  await expect(page.locator(".card")).toHaveCount(1 + 20 + 40 + 6);
  await expect(page.locator("section", { hasText: "Traditional" }).locator(".card").first()).toContainText(
    "Sword Across the Saddle",
  );
  await expect(card(page, "Moving Day")).toContainText("Sam Loyd, 1914");
  await expect(card(page, "First Light").locator("canvas")).toHaveJSProperty("width", 130);
  await card(page, "The Winding Road").click();
  await expectGame(await ready(page), { position: "BCDE/AAFE/AAFG/.HHG/.IJJ" });
  await page.goBack();
  await expect(page.getByRole("heading", { name: "The ladder" })).toBeVisible();
  await page.goForward();
  await expect(page.getByRole("heading", { name: "The Winding Road" })).toBeVisible();
});

test("a win with help never replaces a personal best, and Next goes on", async ({ page, open, site }) => {
  const game = await open("#huarong?level=ladder-1&speed=50");
  await play(game, DETOUR);
  await expect(game.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
  await action(game, "restart").click();
  await action(game, "solve").click();
  await expectGame(game, { solved: true, moveCount: 3 });
  await expect(game.locator("[part=status]")).toContainText("with help");
  await action(game, "restart").click();
  await action(game, "hint").click();
  await expect(game.locator("[part=status]")).toContainText("with help");
  await play(game, await solution(game, site));
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("link", { name: "Guan Yu Steps Aside" }).click();
  await expect(card(page, "First Light")).toContainText("Your best: 4");
});

test("the review marks the wasted move, and a click goes there and shows a better one", async ({ page, open }) => {
  const game = await open("#huarong?level=ladder-1");
  await play(game, DETOUR);
  await page.getByRole("button", { name: "Review" }).click();
  await expect(page.locator(".review")).toContainText("1 of 4 moves got no nearer");
  const { width } = await page.locator(".plot").boundingBox();
  await page.locator(".plot").click({ position: { x: width * 0.62, y: 20 } });
  await expectGame(game, { moveCount: 2 });
  await expect(game.locator("[part=message]")).toHaveText("Hint · Cao Cao: down, down, down");
});

for (const [name, moves] of [
  ["huarong", 23],
  ["elevator", 12],
]) {
  test(`${name}: a new puzzle takes exactly ${moves}, and the daily one is the same everywhere`, async ({
    page,
    site,
    browser,
  }) => {
    const gallery = `${site.url}#levels?game=${name}`;
    await page.goto(gallery);
    const daily = await card(page, "Daily").getAttribute("href");
    const abroad = await browser.newPage({ timezoneId: "Pacific/Kiritimati" });
    await abroad.goto(gallery);
    await expect(card(abroad, "Daily")).toHaveAttribute("href", daily);
    await abroad.close();

    await page.getByLabel(/^N /).fill("999");
    await page.getByRole("button", { name: "Generate" }).click();
    await expect(page.getByRole("alert")).toContainText("“999”");
    await page.getByLabel(/^N /).fill(`${moves}`);
    await page.getByRole("button", { name: "Generate" }).click();
    expect(await solution(await ready(page), site)).toHaveLength(moves);
  });
}
