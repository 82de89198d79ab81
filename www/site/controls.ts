// The site's small form controls.
import { type Child, h, write } from "../dom.js";
import { t } from "./words.js";

export const field = (label: string, control: HTMLElement): HTMLElement =>
  h("label", { class: "field" }, h("span", {}, label), control);

export const row = (...children: Child[]): HTMLElement => h("div", { class: "row" }, ...children);

export function select(
  options: (readonly [value: string, label: string])[],
  chosen: string,
  onChange?: (value: string) => void,
): HTMLSelectElement {
  const change = (): void => onChange?.(control.value);
  const control = h(
    "select",
    { change },
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  return control;
}

export function checkbox(label: string, isChecked: boolean, onChange: (isChecked: boolean) => void): HTMLElement {
  const box: HTMLInputElement = h("input", {
    type: "checkbox",
    checked: isChecked,
    change: () => onChange(box.checked),
  });
  return h("label", { class: "check" }, box, label);
}

/** An input that phones don't correct or capitalise. */
export const VERBATIM = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };

/** A button that copies some text, and says in `status` how that went. If it can't, the text is shown instead. */
export function copyButton(label: string, text: () => string | Promise<string>, status: HTMLElement): HTMLElement {
  const click = async (): Promise<void> => {
    const value = await text();
    if (!value) return;
    try {
      await navigator.clipboard.writeText(value);
      write(status, t("copied"));
    } catch {
      write(status, `${t("copyByHand")}\n${value}`);
    }
  };
  return h("button", { click }, label);
}

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
