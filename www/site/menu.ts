// The menu: the other pages, preferences, and saved data in and out.
import { h, icon, write } from "../dom.js";
import type { GameName } from "../engine/fields.js";
import { writeRoute } from "../route.js";
import { language, theme } from "./appearance.js";
import { checkbox, download, field, row, select } from "./controls.js";
import { openDialog } from "./dialog.js";
import { ICONS } from "./icons.js";
import { remember, setting, shelf } from "./saved.js";
import { MOST_IMPORT_BYTES } from "./shelf.js";
import { t } from "./words.js";

export function pageLinks(game: GameName): HTMLElement[] {
  return (["levels", "editor", "how"] as const).map((page) =>
    h("a", { href: writeRoute(page, { game }) }, icon(ICONS[page]), t(page)),
  );
}

/** FileReader honours a byte-order mark, so a file that Windows has saved again as UTF-16 still reads. */
function readText(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result ?? ""}`);
    reader.readAsText(file);
  });
}

export function openMenu(game: GameName, refresh: () => void, note = ""): void {
  const reopen = (text?: string): void => {
    refresh();
    openMenu(game, refresh, text);
  };
  const choose = (name: string) => (value: string) => {
    remember(name, value);
    reopen();
  };
  const status = h("p", { role: "status" }, note);
  const importFile = async (): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = file.size > MOST_IMPORT_BYTES ? "importTooLarge" : shelf.import(await readText(file));
    picker.value = "";
    if (typeof outcome === "number") reopen(t("imported", outcome));
    else write(status, t(outcome));
  };
  const picker = h("input", { type: "file", accept: ".json,.txt", hidden: true, change: importFile });
  const languages = select(
    Object.entries({ en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" }),
    language(),
    choose("language"),
  );
  const themes = select(
    (["auto", "light", "dark"] as const).map((name) => [name, t(name)]),
    theme(),
    choose("theme"),
  );
  openDialog(
    t("menu"),
    h("div", { class: "destinations" }, ...pageLinks(game)),
    row(field(t("language"), languages), field(t("theme"), themes)),
    checkbox(t("sound"), setting("sound") !== "off", (isOn) => remember("sound", isOn ? "on" : "off")),
    row(
      h("button", { click: () => download("chulu-save.json", shelf.export(), "application/json") }, t("export")),
      h("button", { click: () => picker.click() }, t("import")),
      picker,
    ),
    status,
    h(
      "details",
      {},
      h("summary", {}, t("keys")),
      h("p", {}, t("keysHuarong")),
      h("p", {}, t("keysElevator")),
      h("p", {}, t("keysBoth")),
    ),
  );
}
