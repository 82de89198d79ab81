import { fill, h, icon } from "../dom.js";
import { ICONS } from "./icons.js";
import { t } from "./words.js";

export const notices = h("div", { class: "notices", role: "status" });

/** Shows a notice until it is closed or another takes its place. */
export function notify(text: string, action?: HTMLElement): void {
  const close = h(
    "button",
    { class: "plain", "aria-label": t("close"), click: () => fill(notices) },
    icon(ICONS.close),
  );
  fill(notices, h("div", { class: "notice" }, h("span", {}, text), action, close));
}
