// The bar along the top: the two games, the page's own controls and the menu.
import { fill, h, icon } from "../dom.js";
import type { GameName } from "../engine/fields.js";
import { readRoute, writeRoute } from "../route.js";
import { ICONS } from "./icons.js";
import { openMenu, pageLinks } from "./menu.js";
import { setting } from "./saved.js";
import { t } from "./words.js";

/** The route of the puzzle last played in a game. */
export function lastRoute(game: GameName): string {
  return writeRoute(game, readRoute(setting(game)).parameters);
}

export function fillHeader(
  header: HTMLElement,
  page: string,
  game: GameName,
  bar: HTMLElement,
  refresh: () => void,
): void {
  const tab = (name: GameName): HTMLElement => {
    const href = ["levels", "editor", "how"].includes(page) ? writeRoute(page, { game: name }) : lastRoute(name);
    const link = h(
      "a",
      { href, "aria-current": name === game && "page", title: t(name) },
      icon(ICONS[name]),
      h("span", {}, t(name)),
    );
    return link;
  };
  fill(
    header,
    h("a", { class: "brand", href: lastRoute(game) }, h("b", { lang: "zh-Hans" }, "出路"), h("span", {}, "Chulu")),
    h("nav", { class: "tabs", "aria-label": t("games") }, tab("huarong"), tab("elevator")),
    bar,
    h("nav", { class: "links", "aria-label": t("pages") }, ...pageLinks(game)),
    h("button", { class: "plain", "aria-label": t("menu"), click: () => openMenu(game, refresh) }, icon(ICONS.menu)),
  );
}
