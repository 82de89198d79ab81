import { h } from "../dom.js";
import { t } from "./words.js";

/** Three for the optimum, two for up to half as many again, one for any win without help. */
export function stars(best: number | undefined, optimum: number | undefined): HTMLElement {
  const count =
    best === undefined ? 0 : optimum === undefined || best > Math.ceil(optimum * 1.5) ? 1 : best > optimum ? 2 : 3;
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": t("stars", count) },
    "★".repeat(count) + "☆".repeat(3 - count),
  );
}
