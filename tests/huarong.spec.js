import { action, CLASSIC, expect, expectGame, listen, PHONE, solution, test } from "./support/fixtures.js";
import { carry, drag, handOf, middle, pointsOf } from "./support/hands.js";

const piece = (game, symbol) => game.locator(`[data-piece="${symbol}"]`);

for (const [kind, options] of Object.entries({ mouse: {}, pen: {}, touch: PHONE })) {
  test.describe(kind, () => {
    test.use(options);
    const [route, length] = kind === "pen" ? ["#huarong?level=ladder-6", 8] : ["#huarong", 81];

    test(`wins in ${length} drags`, async ({ page, open, site }) => {
      const game = await open(route);
      const [hand, wins] = [await handOf(page, kind), await listen(page, "puzzle-win")];
      for (const move of await solution(game, site)) await drag(hand, game, move);
      await expectGame(game, { solved: true, moveCount: length });
      expect(await wins()).toEqual([{ moveCount: length, helped: false }]);
      await expect(game.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
    });
  });
}

test("a piece stays under the pointer, turns corners and stops at its neighbours", async ({ page, open }) => {
  const game = await open("#huarong");
  const hand = await handOf(page, "mouse");
  const [from, below, across] = await pointsOf(game, { piece: "G", path: "DR" });
  const at = async () => middle(await piece(game, "G").boundingBox());
  await hand.down(from);
  await hand.move({ x: from.x, y: from.y + 31 });
  expect((await at()).y).toBeCloseTo(from.y + 31, 0);
  await hand.move({ x: from.x - 200, y: from.y });
  expect((await at()).x).toBeCloseTo(from.x, 0);
  await hand.move(below);
  await hand.move({ x: across.x + 500, y: across.y + 20 });
  await hand.up();
  await expectGame(game, { position: "BAAC/BAAC/DEEF/D.HF/I.GJ", moveCount: 1 });
});

test("drags of one piece are one move, and undo, redo and restart follow", async ({ page, open }) => {
  const game = await open("#huarong");
  const hand = await handOf(page, "mouse");
  for (const [path, moveCount] of [
    ["R", 1],
    ["R", 1],
    ["LL", 0],
    ["R", 1],
  ]) {
    await drag(hand, game, { piece: "I", path });
    await expectGame(game, { moveCount });
  }
  await drag(hand, game, { piece: "D", path: "D" });
  for (const [name, moveCount] of [
    ["undo", 1],
    ["undo", 0],
    ["redo", 1],
    ["restart", 0],
  ]) {
    await action(game, name).click();
    await expectGame(game, { moveCount });
  }
  await expectGame(game, { position: CLASSIC });
  await expect(action(game, "redo")).toBeDisabled();
});

test("a layout shift in mid-drag keeps the piece under the pointer", async ({ page, embed }) => {
  const game = await embed(`<huarong-dao style="width:400px"></huarong-dao>`);
  const hand = await handOf(page, "mouse");
  const [, beside] = await carry(hand, game, { piece: "I", path: "R" });
  const { width } = await piece(game, "I").boundingBox();
  await game.evaluate(
    (element, shift) => Object.assign(element.style, { marginLeft: `${-shift}px`, marginTop: "40px" }),
    width,
  );
  await hand.move({ x: beside.x, y: beside.y + 30 });
  await hand.up();
  await expectGame(game, { position: "BAAC/BAAC/DEEF/DGHF/..IJ", moveCount: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a cancelled touch and a second finger lose nothing", async ({ page, open }) => {
    const game = await open("#huarong");
    const hand = await handOf(page, "touch");
    await carry(hand, game, { piece: "I", path: "R" });
    await hand.send("touchCancel");
    await expectGame(game, { position: "BAAC/BAAC/DEEF/DGHF/.I.J", moveCount: 1 });

    const [, first] = await carry(hand, game, { piece: "D", path: "D" });
    const second = await pointsOf(game, { piece: "J", path: "L" });
    await hand.send("touchStart", { ...first, id: 0 }, { ...second[0], id: 1 });
    await hand.send("touchMove", { ...first, id: 0 }, { ...second[1], id: 1 });
    await hand.up();
    await expectGame(game, { position: "BAAC/BAAC/.EEF/DGHF/DI.J", moveCount: 2 });
  });

  test("a tap straight after a flick counts", async ({ page, open }) => {
    const game = await open("#huarong");
    const [hand, undo] = [await handOf(page, "touch"), middle(await action(game, "undo").boundingBox())];
    await drag(hand, game, { piece: "I", path: "RRR" });
    await page.touchscreen.tap(undo.x, undo.y);
    await expect(action(game, "redo")).toBeEnabled();
  });

  test("wins by tap then tap", async ({ page, open, site }) => {
    const game = await open("#huarong?level=ladder-1");
    for (const move of await solution(game, site)) {
      // The cell to tap is under the piece's leading edge when it gets there.
      const [points, box] = [await pointsOf(game, move), await piece(game, move.piece).boundingBox()];
      const [dx, dy] = ["x", "y"].map((axis) => Math.sign(points.at(-1)[axis] - points[0][axis]));
      await piece(game, move.piece).tap();
      await expect(piece(game, move.piece)).toHaveAttribute("aria-pressed", "true");
      await page.touchscreen.tap(
        points.at(-1).x + dx * (box.width / 2 - 30) + 2,
        points.at(-1).y + dy * (box.height / 2 - 30) + 2,
      );
    }
    await expectGame(game, { solved: true, moveCount: 3 });
  });
});

test("wins by keyboard, with names and announcements", async ({ page, open, site }) => {
  const game = await open("#huarong?level=ladder-7");
  const moves = await solution(game, site);
  for (const move of moves) {
    while (!(await piece(game, move.piece).evaluate((part) => part.matches(":focus"))))
      await page.keyboard.press("Tab");
    for (const letter of move.path)
      await page.keyboard.press(`Arrow${{ U: "Up", D: "Down", L: "Left", R: "Right" }[letter]}`);
    if (move === moves[0]) await expect(game.getByRole("status")).toHaveText(/: (up|down|left|right)\. 1 move$/);
  }
  await expectGame(game, { solved: true, moveCount: 10 });
  await expect(piece(game, "A")).toHaveAccessibleName("Cao Cao, row 4, column 2");
  await page.keyboard.press("z");
  await expectGame(game, { solved: false, moveCount: 9 });
});

test("odd shapes, walls, gates and two goals are dragged like the classic board", async ({ page, open, site }) => {
  const game = await open("#huarong?board=AAB%23/A.B-/CCC./.D..&goal=B@3,1+D@0,3&metric=slide");
  const [hand, moves] = [await handOf(page, "mouse"), await solution(game, site)];
  await drag(hand, game, { piece: "D", path: "R" });
  await drag(hand, game, { piece: "D", path: "L" });
  for (const move of moves) {
    // The middle of an L's box may be outside it.
    const points = (await pointsOf(game, move)).map(({ x, y }) => ({ x: x - 9, y: y - 9 }));
    await hand.down(points[0]);
    await hand.move(points.at(-1));
    await hand.up();
  }
  await expectGame(game, { solved: true, moveCount: moves.length });
});

test("on a win, Cao Cao leaves the board", async ({ open }) => {
  const game = await open("#huarong?level=ladder-1&speed=20");
  // A point of his red face, near the corner of his box.
  const redness = () =>
    piece(game, "A").evaluate((part) => {
      const canvas = part.getRootNode().querySelector("canvas");
      const [box, origin] = [part.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const [red, green] = canvas
        .getContext("2d")
        .getImageData(box.x - origin.x + box.width * 0.12, box.y - origin.y + box.height * 0.12, 1, 1).data;
      return red - green;
    });
  await expect.poll(redness).toBeGreaterThan(90);
  await game.evaluate((element) => element.solve());
  await expect.poll(redness).toBeLessThan(50);
});
