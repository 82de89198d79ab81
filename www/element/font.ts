import { once } from "../engine/once.js";
import type { Language } from "../engine/types.js";

/** Made from bytes, the font needs no `font-src` in the host's policy. */
function loader(family: string, url: () => URL): () => Promise<string> {
  return once(async () => {
    const response = await fetch(url());
    document.fonts.add(await new FontFace(family, await response.arrayBuffer()).load());
    return family;
  });
}

const simplified = loader("ChuluHans", () => new URL("./brush-hans.woff2", import.meta.url));
const traditional = loader("ChuluHant", () => new URL("./brush-hant.woff2", import.meta.url));

/** The family of the pieces' lettering, once it is ready. A game is still playable in the system's own. */
export function loadBrush(language: Language): Promise<string> {
  return (language === "zh-Hant" ? traditional : simplified)().catch(() => "serif");
}
