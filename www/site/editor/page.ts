// The editor page: a form for either game, with the optimum or the fault shown as it changes.
import { fill, h, set, write } from "../../dom.js";
import type { Progress, Setup } from "../../engine/types.js";
import { readRoute, writeRoute } from "../../route.js";
import { canvasTheme } from "../appearance.js";
import { field, row } from "../controls.js";
import { lastRoute } from "../header.js";
import { describeAnswer, solveStart } from "../optimum.js";
import type { Visit } from "../page.js";
import { identify, setupFrom } from "../picture.js";
import { idOf, parametersOf, shelf } from "../saved.js";
import { t } from "../words.js";
import { boardForm } from "./board-form.js";
import { buildingForm } from "./building-form.js";

/** Safari throws if the address changes too often. */
const ADDRESS_MS = 400;

/** A form for one game. It calls back whenever its puzzle changes. */
export interface Form {
  picture: HTMLElement;
  fields: HTMLElement[];
  read(): Setup;
}

export async function showEditor(visit: Visit): Promise<void> {
  const { game, parameters, signal, main } = visit;
  const theme = await canvasTheme();
  const given = setupFrom(
    game,
    parameters.board || parameters.start || parameters.level ? parameters : readRoute(lastRoute(game)).parameters,
  );
  const verdict = h("p", { class: "verdict", role: "status" });
  const name = h("input", { name: "name", maxlength: 80, value: parameters.name, input: () => check(false) });
  const play = h("a", { class: "button primary" }, t("playIt"));
  const further = h("button", { hidden: true, click: () => check(!isSearching) });
  let search = new AbortController();
  let isSearching = false;
  let puzzle: { setup: Setup; optimum?: number } | undefined;

  let noting = 0;
  // What is typed goes into the address, so that a reload or Back doesn't lose it.
  const noteInAddress = (): void => {
    if (!signal.aborted) history.replaceState(null, "", writeRoute("editor", { ...form.read(), name: name.value }));
  };
  play.addEventListener("click", noteInAddress);

  const keep = (): void => {
    if (!puzzle) return;
    const called = name.value.trim() || t("custom");
    shelf.put("puzzle", `${called} ${idOf(puzzle.setup)}`, { name: called, ...puzzle });
    write(kept, t("kept"));
  };
  const [keepButton, kept] = [h("button", { click: keep }, t("keep")), h("p", { role: "status" })];

  async function check(isAsked: boolean): Promise<void> {
    search.abort();
    search = new AbortController();
    const own = search.signal;
    [puzzle, isSearching, further.hidden] = [undefined, isAsked, !isAsked];
    write(further, t("stop"));
    write(kept, "");
    clearTimeout(noting);
    noting = window.setTimeout(noteInAddress, ADDRESS_MS);
    try {
      const { setup } = identify(form.read());
      puzzle = { setup };
      set(play, { href: writeRoute(game, { ...parametersOf(setup), name: name.value.trim() }) });
      keepButton.disabled = false;
      const onProgress = ({ depth, positions }: Progress): void => write(verdict, t("searching", depth, positions));
      const answer = await solveStart(setup, isAsked, { signal: own, onProgress });
      if (own.aborted) return;
      puzzle = { setup, ...(answer.status === "solved" && { optimum: answer.length }) };
      write(set(verdict, { "data-status": answer.status }), describeAnswer(answer));
      [isSearching, further.hidden] = [false, answer.status !== "limit" || isAsked];
      write(further, t("searchFurther"));
    } catch (error) {
      if (own.aborted) return;
      write(set(verdict, { "data-status": "invalid" }), (error as Error).message);
      set(play, { href: undefined });
      keepButton.disabled = true;
    }
  }

  const form = await (game === "elevator" ? buildingForm : boardForm)(given, theme, () => check(false), signal);
  if (signal.aborted) return;
  signal.addEventListener("abort", () => search.abort());
  fill(
    main,
    form.picture,
    h(
      "div",
      { class: "form" },
      row(verdict, further),
      ...form.fields,
      field(t("name"), name),
      row(keepButton, play),
      kept,
    ),
  );
  await check(false);
}
