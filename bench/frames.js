// Frames on a phone-sized screen, with the processor slowed to a quarter.
import { PHONE } from "../tests/support/fixtures.js";
import { handOf, pointsOf } from "../tests/support/hands.js";
import { figure } from "./tools.js";

const SECONDS = 8;
/** A frame is late if it comes this long after the one before, at 60 a second. */
const LATE_MS = 25;

async function whileDoing(page, name, activity) {
  const watching = page.evaluate(async (seconds) => {
    const times = [];
    while (times.length < 2 || times.at(-1) - times[0] < seconds * 1000)
      times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, SECONDS);
  await activity(Date.now() + SECONDS * 1000);
  const gaps = await watching;
  const share = (100 * gaps.filter((gap) => gap < LATE_MS).length) / gaps.length;
  console.log(
    `${name}: ${figure(share)}% of ${gaps.length} frames on time  target 99%: ${share >= 99 ? "met" : "MISSED"}`,
  );
}

export async function frames({ browser, site }) {
  for (const [name, route] of [
    ["Huarong Dao", "#huarong"],
    ["Elevators", "#elevator?level=hardest-start"],
  ]) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(site.url + route);
    await page.getByRole("button", { name: "Share" }).waitFor();
    const game = page.locator("main > *").first();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    if (route === "#huarong") {
      const [hand, points] = [await handOf(page, "touch"), await pointsOf(game, { piece: "G", path: "DRLU" })];
      await whileDoing(page, `${name}, dragging`, async (end) => {
        while (Date.now() < end) {
          await hand.down(points[0]);
          for (let step = 0; step < 48; step += 1) {
            const [from, to, share] = [
              points[Math.floor(step / 12)],
              points[Math.floor(step / 12) + 1],
              (step % 12) / 11,
            ];
            await hand.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
          }
          await hand.up();
        }
      });
    }
    await game.locator("[data-action=solve]").tap();
    await game.locator("[data-action=pause]").waitFor();
    await whileDoing(page, `${name}, playback`, () => {});
    const idle = await game.evaluate(async (element) => {
      const rest = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
      element.pause();
      await rest(1500);
      let count = 0;
      element.shadowRoot.querySelector("canvas").getContext("2d").clearRect = () => ++count;
      await rest(2000);
      return count;
    });
    console.log(`${name}, idle: ${idle} frames drawn in 2 s`);
    await page.close();
  }
}
