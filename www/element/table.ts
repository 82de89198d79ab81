// One element's shadow tree and the game in it. It forwards actions to the game, and shows and tells what comes of them.
import type { About, Facts, Game, Happening } from "#wasm/chulu-game.js";
import { h, set, write } from "../dom.js";
import type { GameName } from "../engine/fields.js";
import { isRefusal } from "../engine/game.js";
import type { Language, Move } from "../engine/types.js";
import { Coach } from "./coach.js";
import { inWords } from "./describe.js";
import { Panel, type PanelState, unitOf } from "./panel.js";
import { type Manner, Stage } from "./stage.js";
import { prefersCalm } from "./surroundings.js";
import { Transport } from "./transport.js";
import type { PuzzleEvents } from "./types.js";
import { type Speaker, speaker } from "./words.js";

export class Table implements PanelState {
  game: Game | undefined;
  about: About | undefined;
  /** The last that were known, which outlive the game. */
  facts: Facts | undefined;
  optimum: number | undefined;
  note = "";
  meter: string | undefined;
  isSearching = false;
  language: Language = "en";
  t: Speaker = speaker("en");
  speed = 1;
  readonly coach = new Coach(this);
  readonly stage: Stage;
  readonly transport = new Transport(this);
  private readonly panel: Panel;
  private readonly fault = h("p", { class: "fault", part: "error", role: "alert" });
  private readonly announcer = h("p", { class: "unseen", role: "status" });
  readonly frame: HTMLElement;

  constructor(
    private readonly host: HTMLElement,
    private readonly name: GameName,
  ) {
    this.stage = new Stage(this, name);
    this.panel = new Panel(name);
    const { status, message, result, buttons } = this.panel;
    this.stage.root.append(this.fault);
    const dock = h("div", { class: "dock" }, this.transport.root, message, result);
    const listeners = {
      click: (event: Event) => this.click(event),
      keydown: (event: KeyboardEvent) => this.press(event),
    };
    const attributes = { class: `frame themed ${name}`, part: "frame", role: "group", tabindex: -1, ...listeners };
    this.frame = h("div", attributes, this.stage.root, status, dock, buttons, this.announcer);
  }

  private click(event: Event): void {
    const action = (event.target as Element).closest<HTMLElement>("[data-action]")?.dataset.action;
    // A button that the host has slotted in is the host's own.
    if (action && this.frame.contains(event.target as Node)) this.perform(action);
  }

  private press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const action =
      key === "y" || (key === "z" && event.shiftKey)
        ? "redo"
        : key === "z"
          ? "undo"
          : key === "h" && !event.ctrlKey && !event.metaKey && "hint";
    if (!action || event.altKey || this.frame.dataset.controls === "none") return;
    event.preventDefault();
    this.perform(action);
  }

  perform(action: string): void {
    const count = this.facts?.count ?? 0;
    if (action === "undo" || action === "back") this.seek(count - 1);
    else if (action === "redo" || action === "forward") this.seek(count + 1);
    else if (action === "restart") this.act((game) => game.restart());
    else if (action === "play") this.act((game) => game.resume());
    else if (action === "hint") void this.coach.hint();
    else if (action === "meter") this.coach.toggleMeter();
    else if (action === "solve" && !this.isSearching) void this.coach.solve(true);
    else if (action === "solve" || action === "pause") this.coach.interrupt();
    else this.stage.send(action);
  }

  seek(count: number): void {
    this.act((game) => game.seek(Math.min(Math.max(0, count), 2 ** 31)));
  }

  movesBetween(from: number, to: number): Move[] {
    return this.game?.moves(from, to) ?? [];
  }

  setPace(): void {
    const factor = this.facts?.solutionFrom === undefined ? 1 : Number(this.transport.speed.value);
    this.game?.pace(this.speed * factor, prefersCalm().matches);
  }

  onInput(): void {
    if (this.isSearching) this.coach.interrupt();
  }

  emit<Name extends keyof PuzzleEvents>(name: Name, detail: PuzzleEvents[Name]): void {
    this.host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** Calls the game, if there is one. A refusal is thrown on, and a crash ends this game alone. */
  act<T>(action: (game: Game) => T, manner: Manner = "plain"): T | undefined {
    const game = this.game;
    if (!game) return undefined;
    let result: T;
    let fresh: Facts | undefined;
    try {
      result = action(game);
      if (manner === "plain" || game.hasNews(!!this.facts?.playing)) fresh = game.facts();
      this.stage.place(game);
    } catch (error) {
      if (isRefusal(error)) throw error;
      this.crash();
      return undefined;
    }
    if (manner !== "frame") this.stage.wake();
    if (fresh) this.take(fresh);
    return result;
  }

  private take(facts: Facts): void {
    const before = this.facts;
    const has = (kind: Happening["kind"]): boolean => facts.happenings.some((happening) => happening.kind === kind);
    this.facts = facts;
    if (has("changed") || has("choose")) this.note = "";
    for (const { message } of facts.happenings) if (message) this.tell(message);
    if (has("changed") && !facts.playing) {
      const step = facts.happenings.find((happening) => happening.step)?.step;
      this.announce(`${step ? `${inWords(step, facts, this.t)}. ` : ""}${this.t(unitOf(this.about), facts.count)}`);
    }
    if (facts.solutionFrom !== before?.solutionFrom) this.setPace();
    this.coach.observe(facts, has("changed"));
    this.show(has("changed") || !!facts.hint);
    if (has("won")) this.announce(this.panel.message.textContent);

    // Listeners come last, since they may call back into the element.
    const state = { moveCount: facts.count, position: facts.position };
    for (const { kind, step } of facts.happenings) {
      if (step) this.emit("puzzle-move", { move: step, source: kind as "player", ...state });
      else if (kind === "won") this.emit("puzzle-win", { moveCount: facts.count, helped: facts.helped });
      else if (kind === "changed") this.emit("puzzle-change", state);
      else if (kind !== "refused") this.emit("puzzle-cue", { cue: kind as "land" });
    }
    if (facts.helped && !before?.helped && !has("changed")) this.emit("puzzle-change", state);
  }

  show(hasMoved = false): void {
    set(this.frame, { lang: this.language, "aria-label": this.t(this.name) });
    const facts = this.game && this.facts;
    this.panel.show({ ...this, facts }, this.t);
    if (!facts) return;
    this.stage.show(facts, this.t, hasMoved);
    this.transport.show(facts, this.t);
  }

  private announce(text: string): void {
    write(this.announcer, text);
  }

  /** Shows and announces a note. */
  tell(note: string): void {
    this.note = note;
    this.announce(note);
    this.show();
  }

  /** Takes over a game, or with none, frees the one it has. */
  seat(game?: Game): void {
    this.coach.reset();
    this.game?.free();
    this.game = game;
    this.note = "";
    this.transport.root.hidden = true;
    write(this.fault, "");
    if (game) {
      this.about = game.about();
      this.optimum = this.about.optimum;
      this.facts = { ...game.facts(), happenings: [] };
    }
    this.stage.build((game && this.facts?.parts) || []);
    this.setPace();
    this.stage.fit(true);
    // Only now that it has a size does the game know what to scroll to.
    if (game && this.facts) this.facts.action = game.facts().action;
    this.show(true);
  }

  fail(message: string): void {
    this.facts = this.about = this.optimum = undefined;
    this.seat();
    write(this.fault, message);
    this.emit("puzzle-error", { message });
  }

  crash(): void {
    // A game that panicked is still borrowed, and can't be freed.
    this.game = undefined;
    this.fail(this.t("crashed"));
  }
}
