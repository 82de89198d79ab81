// The Embed dialog: the lines to paste for the puzzle on screen, with a live preview.
import { fill, h } from "../../dom.js";
import { TAGS } from "../../engine/fields.js";
import { gameOf, type Parameters, writeRoute } from "../../route.js";
import { copyButton, field, row, select } from "../controls.js";
import { openDialog } from "../dialog.js";
import { t, type Word } from "../words.js";
import type { Playing } from "./page.js";

/** The browser writes the HTML, so a name or a symbol can never break out of its attribute. */
const html = (tag: "script" | "iframe" | "huarong-dao" | "elevator-puzzle", attributes: Parameters): string =>
  h(tag, attributes).outerHTML;

export function openSnippet({ puzzle, name, link }: Playing): void {
  const game = gameOf(puzzle.setup.game);
  const code: HTMLTextAreaElement = h("textarea", { readonly: true, rows: 5, focus: () => code.select() });
  const [preview, status] = [h("div", { class: "preview" }), h("p", { role: "status" })];
  const update = (): void => {
    const unlessFirst = (control: HTMLSelectElement): string | undefined =>
      control.selectedIndex ? control.value : undefined;
    const attributes = { ...link, name: undefined, controls: unlessFirst(controls), theme: unlessFirst(theme) };
    const address = (file: string): string => new URL(file, location.href).href;
    const frame = { title: name, width: "360", height: "670", sandbox: "allow-scripts", frameborder: "0" };
    code.value = way.selectedIndex
      ? html("iframe", { src: address(`embed.html${writeRoute(game, attributes)}`), ...frame })
      : `${html("script", { type: "module", src: address("embed.js") })}\n${html(TAGS[game], attributes)}`;
    fill(preview, h(TAGS[game], attributes));
  };
  const choice = (words: Word[]): HTMLSelectElement =>
    select(
      words.map((word) => [word, t(word)]),
      "",
      update,
    );
  const [way, controls, theme] = [
    choice(["script", "iframe"]),
    choice(["full", "minimal", "none"]),
    choice(["auto", "light", "dark"]),
  ];
  update();
  openDialog(
    t("embed"),
    row(field(t("way"), way), field(t("controls"), controls), field(t("theme"), theme)),
    field(t("snippet"), code),
    row(copyButton(t("copySnippet"), () => code.value, status)),
    status,
    preview,
  );
}
