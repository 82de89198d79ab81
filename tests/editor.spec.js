import { expect, expectGame, ready, test } from "./support/fixtures.js";

/** Draws through cells of a board of `columns` by `rows`, which the tray centres with a margin of 0.34 cells. */
async function stroke(page, tool, [columns, rows], ...cells) {
  await page.locator(`[data-tool="${tool}"]`).click();
  const box = await page.locator(".easel canvas").boundingBox();
  const side = Math.min(box.width / (columns + 0.68), box.height / (rows + 0.68), 150);
  for (const [index, [x, y]] of cells.entries()) {
    await page.mouse.move(
      box.x + box.width / 2 + (x + 0.5 - columns / 2) * side,
      box.y + box.height / 2 + (y + 0.5 - rows / 2) * side,
    );
    if (!index) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a board is drawn, named, kept and played", async ({ page, site }) => {
  await page.goto(`${site.url}#editor?game=huarong`);
  const [board, verdict, size] = [page.getByLabel("Board, in any"), page.locator(".verdict"), [5, 4]];
  await expect(verdict).toHaveText("The shortest solution takes 81.");
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(verdict).toHaveText("The board has no pieces.");
  await page.getByLabel("Width").selectOption("5");
  await page.getByLabel("Height").selectOption("4");
  await stroke(page, "square", size, [0, 0]);
  await expect(verdict).toContainText("Give a goal");
  await stroke(page, "paint", size, [2, 2], [2, 3], [1, 3]);
  await stroke(page, "single", size, [4, 0]);
  await stroke(page, "tall", size, [4, 1]);
  await stroke(page, "erase", size, [4, 2]);
  await stroke(page, "move", size, [4, 0], [3, 0]);
  await stroke(page, "wall", size, [0, 3]);
  await stroke(page, "gate", size, [4, 2], [4, 3]);
  await stroke(page, "goal", size, [0, 0], [3, 2]);
  await expect(board).toHaveValue("AA.C.\nAA...\n..B.-\n#BB.-");
  await expect(page.getByRole("textbox", { name: "Goal" })).toHaveValue("A@3,2");
  await expect(verdict).toHaveText("The shortest solution takes 3.");
  await stroke(page, "wall", size, [2, 0]);
  await page.getByRole("button", { name: "Undo" }).click();

  const name = `<img src=x onerror=alert(1)> "我的"`;
  await page.getByLabel("Name").fill(name);
  await page.getByRole("button", { name: "Keep" }).click();
  await page.goto(`${site.url}#levels?game=huarong`);
  await page.reload();
  await page.locator(".card", { hasText: name }).click();
  await expectGame(await ready(page), { position: "AA.C./AA.../..B.-/#BB.-" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("a pasted board shows its optimum or its fault", async ({ page, site }) => {
  await page.goto(`${site.url}#editor?game=huarong&level=ladder-1`);
  const cases = [
    ["我的棋局\n张\t曹\t曹\t赵\n张\t曹\t曹\t赵\n马\t关\t关\t黄\n马\t卒\t卒\t黄\n卒\t\t\t卒\n", "takes 81"],
    ["４ｆｅａ１３４", "takes 138"],
    ["Ma's Puzzle", "takes 23"],
    ["BAAC\nBAAC\nDEF\nDGHF\nI..J", "Row 3"],
    ["走投无路", "No way out"],
  ];
  for (const [text, words] of cases) {
    await page.getByLabel("Board, in any").fill(text);
    await expect(page.locator(".verdict")).toContainText(words);
  }
});

test("a building is made with a form", async ({ page, site }) => {
  await page.goto(`${site.url}#editor?game=elevator`);
  await page.getByLabel("Target floors").fill("21～23");
  await expect(page.locator(".verdict")).toHaveText("The shortest solution takes 13.");
  await page.getByLabel("Starting floors").fill("17，26，2o");
  await expect(page.locator(".verdict")).toContainText("“2o”");
  await page.getByLabel("Starting floors").fill("１４、15");
  await page.getByRole("link", { name: "Play it" }).click();
  await expectGame(await ready(page), { position: "14,15" });
});
