// The language and the theme that are in force.
import { h, set } from "../dom.js";
import { loadBrush } from "../element/font.js";
import { readColors } from "../element/palette.js";
import { prefersDark } from "../element/surroundings.js";
import { loadGame } from "../engine/game.js";
import type { Language } from "../engine/types.js";
import { languageOf } from "../language.js";
import { setting } from "./saved.js";

export const swatches = h("div", { "aria-hidden": "true" });

export function language(): Language {
  return languageOf(setting("language") || navigator.languages.find((tag) => /^(en|zh|yue)\b/i.test(tag)) || "en");
}

export const theme = (): string => (["light", "dark"].includes(setting("theme")) ? setting("theme") : "auto");

export function applyAppearance(): void {
  const isDark = theme() === "dark" || (theme() === "auto" && prefersDark().matches);
  set(document.documentElement, { lang: language(), "data-dark": isDark });
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
}

/** The colours and lettering for a canvas of the site's own. */
export async function canvasTheme(): Promise<{ colors: string[]; brush: string }> {
  const [brush] = await Promise.all([loadBrush(language()), loadGame()]);
  return { colors: readColors(swatches), brush };
}
