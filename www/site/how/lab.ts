import init from "#wasm/chulu-lab.js";
import { once } from "../../engine/once.js";

export const loadLab = once(() => init({ module_or_path: new URL("./chulu-lab_bg.wasm", import.meta.url) }));
