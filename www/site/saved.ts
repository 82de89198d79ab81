// The site's shelf in this browser, and the names that things have on it.
import { FIELDS } from "../engine/fields.js";
import type { Setup } from "../engine/types.js";
import { gameOf, type Parameters } from "../route.js";
import { Shelf, type Trouble } from "./shelf.js";

export const troubles = new EventTarget();
const told = new Set<Trouble>();

export const shelf = new Shelf(
  () => localStorage,
  (trouble) => {
    // Once each, and after whatever was being read or written.
    if (!told.has(trouble))
      queueMicrotask(() => troubles.dispatchEvent(new CustomEvent("trouble", { detail: trouble })));
    told.add(trouble);
  },
);

export const setting = (name: string): string => shelf.get("setting", name)?.value ?? "";
export const remember = (name: string, value: string): void => shelf.put("setting", name, { value });

/** A puzzle's own link parameters, from its plain spelling. The default metric is left out. */
export function parametersOf(setup: Setup): Parameters {
  const filled = FIELDS[gameOf(setup.game)].filter((name) => setup[name] && `${name}=${setup[name]}` !== "metric=move");
  return Object.fromEntries(filled.map((name) => [name, setup[name]]));
}

/** What a puzzle's record and game are saved under, however it was spelt or reached. */
export const idOf = (setup: Setup): string => [gameOf(setup.game), ...Object.values(parametersOf(setup))].join(" ");
