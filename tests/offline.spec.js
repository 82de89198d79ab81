import { hash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { action, expect, expectGame, ready, test } from "./support/fixtures.js";

test("the site can be installed, and works offline after one visit", async ({ page, open, site }) => {
  await open("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map((error) => error.errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  site.close();
  await page.goto("about:blank");
  const game = await open("#elevator?speed=50");
  await action(game, "solve").click();
  await expectGame(game, { solved: true });
  await page.goto(`${site.url}#how?game=huarong`);
  await expect(page.locator("[data-map=ready]")).toBeVisible();
});

test("a new release is taken up whole, or not at all", async ({ page, open, site }) => {
  await open("#huarong");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const next = fs.mkdtempSync(path.join(os.tmpdir(), "chulu-release-"));
  fs.cpSync("dist", next, { recursive: true });
  const [script, worker] = ["site.js", "sw.js"].map((name) => fs.readFileSync(path.join(next, name), "utf8"));
  const fresh = `${script};window.release=2`;
  const release = (await page.evaluate(() => caches.keys()))[0].split(" ").pop();
  fs.writeFileSync(
    path.join(next, "sw.js"),
    worker.replace(hash("sha256", script, "base64"), hash("sha256", fresh, "base64")).replaceAll(release, "next"),
  );
  site.folder = next;

  // Half uploaded: the new list of files is there, and the new script is not.
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");

  fs.writeFileSync(path.join(next, "site.js"), fresh);
  await page.reload();
  await (await ready(page)).evaluate((element) => element.play({ piece: "I", path: "R" }));
  expect(await page.evaluate(() => window.release)).toBeUndefined();
  await page.getByRole("button", { name: "Update" }).click();
  await page.waitForFunction(() => window.release === 2);
  await expectGame(await ready(page), { moveCount: 1 });
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  fs.rmSync(next, { recursive: true });
});
