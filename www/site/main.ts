// The site: shows the page that the address names.
import "../embed.js";
import { fill, h } from "../dom.js";
import { prefersDark } from "../element/surroundings.js";
import { gameOf, readRoute } from "../route.js";
import { applyAppearance, swatches } from "./appearance.js";
import { closeDialogs } from "./dialog.js";
import { fillHeader, lastRoute } from "./header.js";
import { notices, notify } from "./notices.js";
import { keepOffline } from "./offline.js";
import type { Page } from "./page.js";
import { showPlay } from "./play/page.js";
import { setting, troubles } from "./saved.js";
import type { Trouble } from "./shelf.js";
import { t } from "./words.js";

const PAGES = new Map<string, Page>([
  ["levels", async (visit) => (await import("./gallery.js")).showGallery(visit)],
  ["editor", async (visit) => (await import("./editor/page.js")).showEditor(visit)],
  ["how", async (visit) => (await import("./how/page.js")).showHow(visit)],
]);

const header = h("header");
let main = h("main");
let visit = new AbortController();

async function show(): Promise<void> {
  if (!location.hash) history.replaceState(null, "", lastRoute(gameOf(setting("game"))));
  const { page, parameters } = readRoute(location.hash);
  const game = gameOf(PAGES.has(page) ? (parameters.game ?? (parameters.start ? "elevator" : setting("game"))) : page);
  visit.abort();
  visit = new AbortController();
  const [{ signal }, bar, fresh] = [
    visit,
    h("div", { class: "bar" }),
    h("main", { class: PAGES.has(page) ? page : "play" }),
  ];
  applyAppearance();
  fillHeader(header, page, game, bar, show);
  main.replaceWith(fresh);
  main = fresh;
  if (PAGES.has(page)) {
    fill(bar, h("h1", {}, t(page as "levels")), h("a", { class: "button", href: lastRoute(game) }, t("backToGame")));
    document.title = `${t(page as "levels")} · Chulu 出路`;
  }
  try {
    await (PAGES.get(page) ?? showPlay)({ game, parameters, signal, bar, main });
  } catch (error) {
    if (!signal.aborted)
      fill(fresh, h("p", { class: "fault", role: "alert" }, `${t("pageFailed")} ${(error as Error).message}`));
  }
}

document.body.append(header, main, notices, swatches);
troubles.addEventListener("trouble", (event) => notify(t((event as CustomEvent<Trouble>).detail)));
addEventListener("hashchange", () => {
  closeDialogs();
  void show();
});
prefersDark().addEventListener("change", applyAppearance);
void show();
// Without a service worker, as on plain HTTP or offline already, the site simply works as it is.
addEventListener("load", () => keepOffline().catch(Boolean));
