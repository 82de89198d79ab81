import { type Child, h, icon } from "../dom.js";
import { ICONS } from "./icons.js";
import { t } from "./words.js";

/** Opens a modal sheet, which is removed when it closes. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  closeDialogs();
  const close = h(
    "button",
    { class: "plain", "aria-label": t("close"), click: () => dialog.close() },
    icon(ICONS.close),
  );
  const dialog: HTMLDialogElement = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "sheet" }, h("div", { class: "heading" }, h("h2", {}, title), close), ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // A press on the backdrop lands on the dialog itself, and so does one on a link that leads to the page behind it.
  dialog.addEventListener(
    "click",
    ({ target }) => (target === dialog || (target as Element).closest("a[href^='#']")) && dialog.close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}
