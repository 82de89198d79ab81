// The page where a game is played. The element does the playing; this saves it, and adds what surrounds it.
import { fill, h, icon, write } from "../../dom.js";
import type { PuzzleElement, PuzzleInfo } from "../../embed.js";
import { TAGS } from "../../engine/fields.js";
import { attributesOf, type Parameters, writeRoute } from "../../route.js";
import { language, theme } from "../appearance.js";
import { ICONS } from "../icons.js";
import { solveStart } from "../optimum.js";
import type { Visit } from "../page.js";
import { idOf, parametersOf, remember, shelf } from "../saved.js";
import { playCue } from "../sound.js";
import { stars } from "../stars.js";
import { t } from "../words.js";
import { showReview } from "./review.js";

const LONGEST_NAME = 80;

/** A game on the page, as the dialogs need it. */
export interface Playing {
  element: PuzzleElement;
  puzzle: PuzzleInfo;
  name: string;
  /** The shortest parameters that name the puzzle. */
  link: Parameters;
}

/** Keeps the game on the shelf. A link's own moves are shown first, and replace a saved game only once played on. */
function keepSaved({ element, puzzle, link }: Playing, { game, parameters, signal }: Visit): void {
  const id = idOf(puzzle.setup);
  const saved = !parameters.moves && shelf.get("game", id);
  try {
    if (saved) element.restore(saved);
  } catch {
    shelf.setAside("game", id);
  }
  const route = writeRoute(game, link);
  remember("game", game);
  remember(game, route);
  let timer = 0;
  const save = (): void => {
    const snapshot = timer && element.snapshot;
    clearTimeout(timer);
    timer = 0;
    if (!snapshot) return;
    if (snapshot.moves || snapshot.helped) shelf.put("game", id, { ...snapshot, savedAt: Date.now() });
    else shelf.remove("game", id);
    // Otherwise a reload would go back to the link's moves, or play the solution again.
    if (
      (parameters.moves || parameters.autoplay !== undefined) &&
      !signal.aborted &&
      /[?&](moves|autoplay)/.test(location.hash)
    ) {
      history.replaceState(null, "", route);
    }
  };
  // A long history takes a while to write, so a run of changes is saved once.
  element.addEventListener("puzzle-change", () => {
    timer ||= window.setTimeout(save, element.moveCount > 500 ? 400 : 0);
  });
  for (const target of [window, document])
    target.addEventListener(target === window ? "pagehide" : "visibilitychange", save, { signal });
  signal.addEventListener("abort", save);
  element.addEventListener("puzzle-win", ({ detail }) =>
    shelf.addRecord(id, detail.helped ? { helped: true } : { best: detail.moveCount }),
  );
}

async function goToNext({ puzzle }: Playing, { game }: Visit): Promise<void> {
  const levels = (await (await import("../studio.js")).loadStudio()).listLevels(game, language());
  const at = levels.findIndex((level) => level.id === puzzle.level);
  const next = at >= 0 && levels.slice(at + 1).find((level) => level.optimum !== undefined);
  location.hash = next
    ? writeRoute(game, { level: next.id, metric: parametersOf(puzzle.setup).metric })
    : writeRoute("levels", { game });
}

/** What the element shows beside a win. */
function addResult(playing: Playing, visit: Visit): void {
  const { element, puzzle } = playing;
  const score = h("span");
  const review = h("button", { click: () => showReview(element, visit.main) }, t("review"));
  element.append(
    h(
      "div",
      { slot: "result", class: "result" },
      score,
      review,
      h("button", { class: "primary", click: () => goToNext(playing, visit) }, t("next")),
    ),
  );
  const rate = async (): Promise<void> => {
    if (!element.solved) return;
    if (element.snapshot?.helped) return void fill(score);
    const answer =
      puzzle.optimum === undefined && (await solveStart(puzzle.setup, false, visit).catch(() => undefined));
    fill(score, stars(element.moveCount, answer && answer.status === "solved" ? answer.length : puzzle.optimum));
  };
  element.addEventListener("puzzle-change", rate);
  void rate();
}

export async function showPlay(visit: Visit): Promise<void> {
  const { game, parameters, signal, bar, main } = visit;
  const element: PuzzleElement = h(TAGS[game], {
    ...attributesOf(game, parameters),
    theme: parameters.theme ?? theme(),
  });
  const title = h("span", {}, t(game));
  const action = (name: "share" | "embed", open: () => unknown): HTMLElement =>
    h("button", { class: `plain ${name}`, "aria-label": t(name), title: t(name), click: open }, icon(ICONS[name]));
  fill(bar, h("h1", {}, h("a", { href: writeRoute("levels", { game }), title: t("levels") }, title, icon(ICONS.more))));
  fill(main, element);
  element.addEventListener("puzzle-cue", ({ detail }) => playCue(detail.cue, game === "elevator"));

  // A bad link is explained by the element itself.
  const puzzle = await element.ready.then(() => element.puzzle, Boolean);
  if (signal.aborted || !puzzle || puzzle === true) return;
  const own = [...(parameters.name ?? "").trim().slice(0, 2 * LONGEST_NAME)].slice(0, LONGEST_NAME).join("");
  const plain = parametersOf(puzzle.setup);
  const link = { ...(puzzle.level ? { level: puzzle.level, metric: plain.metric } : plain), name: own };
  const playing = { element, puzzle, name: own || puzzle.name || t("custom"), link };
  write(title, playing.name);
  document.title = `${playing.name} · Chulu 出路`;
  bar.append(
    action("share", async () => (await import("./share.js")).openShare(playing)),
    action("embed", async () => (await import("./snippet.js")).openSnippet(playing)),
  );
  keepSaved(playing, visit);
  addResult(playing, visit);
}
