import { colorNames } from "#wasm/chulu-game.js";
import { h } from "../dom.js";

/**
 * Resolves the theme's custom properties to colours that a canvas takes, through one invisible swatch each. Each has a
 * transition, so `transitionend` bubbles from `swatches` whenever the host changes a colour.
 */
export function readColors(swatches: HTMLElement): string[] {
  const names = colorNames().split(" ");
  for (const name of names.slice(swatches.children.length)) {
    swatches.appendChild(h("i")).style.color = `var(--chulu-${name},var(--_${name}))`;
  }
  return [...swatches.children].map((swatch) => getComputedStyle(swatch).color);
}
