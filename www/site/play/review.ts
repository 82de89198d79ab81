// The review: the distance to the goal over the player's own moves, with the wasted ones marked.
import { fill, h, icon, set, svg, write } from "../../dom.js";
import type { PuzzleElement } from "../../embed.js";
import { ICONS } from "../icons.js";
import { t } from "../words.js";

/** The plot's own units. It is stretched to fit, and its strokes are not. */
const SIZE = 1000;

export async function showReview(element: PuzzleElement, main: HTMLElement): Promise<void> {
  main.querySelector(".review")?.remove();
  const closed = new AbortController();
  const summary = h("p", { role: "status" }, t("reviewing"));
  const close = h(
    "button",
    { class: "plain", "aria-label": t("close"), click: () => closed.abort() },
    icon(ICONS.close),
  );
  const plot = h("div", { class: "plot" });
  const panel = h(
    "section",
    { class: "review", "aria-label": t("review") },
    h("div", { class: "heading" }, summary, close),
    plot,
  );
  main.append(panel);
  closed.signal.addEventListener("abort", () => {
    panel.remove();
    if (!plot.firstChild) element.pause();
  });

  const reviewed = element.snapshot?.moves;
  const found = await element.distances();
  if (!found) return write(summary, t("reviewFailed"));
  const moves = found.length - 1;
  const farthest = found.reduce((most: number, distance) => Math.max(most, distance ?? 0), 1);
  const distances = found.map((distance) => distance ?? farthest);
  const x = (count: number): number => (SIZE * count) / Math.max(moves, 1);
  const at = (count: number): string =>
    `${x(count).toFixed(1)} ${(SIZE * (1 - (distances[count] ?? 0) / farthest)).toFixed(1)}`;
  const isWasted = (count: number): boolean => count < moves && (distances[count + 1] ?? 0) >= (distances[count] ?? 0);
  const wasted = [...distances.keys()].filter(isWasted);
  const line = `M${[...distances.keys()].map(at).join("L")}`;
  const cursor = svg("path", { class: "cursor" });

  const visit = async (count: number): Promise<void> => {
    slider.valueAsNumber = count;
    set(cursor, { d: `M${x(count)} 0V${SIZE}` });
    element.seek(count);
    write(
      summary,
      count < moves ? t(isWasted(count) ? "wastedMove" : "goodMove", count + 1, distances[count] ?? 0) : total,
    );
    await element.hint();
  };
  const point = (event: MouseEvent): void => {
    const box = plot.getBoundingClientRect();
    const along = ((event.clientX - box.left) / box.width) * moves;
    // A wasted move within a fingertip is what was aimed at.
    const gap = (count: number): number => Math.abs(count + 0.5 - along);
    const [near] = wasted.filter((count) => (gap(count) * box.width) / moves < 12).sort((a, b) => gap(a) - gap(b));
    void visit(near ?? Math.min(Math.max(0, Math.floor(along)), moves));
  };
  const slider: HTMLInputElement = h("input", {
    type: "range",
    max: moves,
    value: moves,
    "aria-label": t("reviewAxis"),
    input: () => visit(slider.valueAsNumber),
  });
  const total = wasted.length ? t("wasted", wasted.length, moves) : t("perfect");
  write(summary, total);
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${line}V${SIZE}H0Z` }),
    svg("path", { class: "line", d: line }),
    svg("path", { class: "wasted", d: wasted.map((count) => `M${at(count)}L${at(count + 1)}`).join("") }),
    cursor,
  );
  set(fill(plot, picture, h("small", {}, t("reviewScale", farthest)), slider), { click: point });
  // Another line of play makes the plot untrue.
  element.addEventListener("puzzle-change", () => element.snapshot?.moves !== reviewed && closed.abort(), closed);
}
