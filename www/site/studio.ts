import init, * as studio from "#wasm/chulu-studio.js";
import { once } from "../engine/once.js";

export type Studio = typeof studio;

/** The module behind the gallery, the generator, the editor and GIFs. The first screen does without it. */
export const loadStudio = once(async (): Promise<Studio> => {
  await init({ module_or_path: new URL("./chulu-studio_bg.wasm", import.meta.url) });
  return studio;
});
