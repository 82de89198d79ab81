// What the two elements share: attributes, life cycle and the public methods.
import { Game } from "#wasm/chulu-game.js";
import { set } from "../dom.js";
import { FIELDS, type GameName, MOST_MOVES_TEXT, SETTINGS } from "../engine/fields.js";
import { isRefusal, loadGame } from "../engine/game.js";
import type { Move, Setup } from "../engine/types.js";
import { languageOf } from "../language.js";
import styles from "./element.css";
import { loadBrush } from "./font.js";
import { inheritedLanguage, prefersDark, watch } from "./surroundings.js";
import { Table } from "./table.js";
import type { Outcome, PuzzleInfo, Snapshot } from "./types.js";
import { speaker } from "./words.js";

const CHOICES = { controls: ["full", "minimal", "none"], theme: ["auto", "light", "dark"] };
/** Lets the module be imported on a server. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;
let sheet: CSSStyleSheet | undefined;
let isLoaded = false;

export class PuzzleElement<M extends Move = Move> extends Base {
  declare level: string | null;
  declare moves: string | null;
  declare controls: string | null;
  declare theme: string | null;
  declare speed: string | number | null;
  declare autoplay: boolean;

  readonly #name: GameName;
  readonly #table: Table;
  /** Lasts while the element is in a document. */
  #presence: AbortController | undefined;
  /** The attributes that the game was made from, and the game itself while it is freed. */
  #madeFrom = "";
  #kept: Snapshot | undefined;
  #failure: Error | undefined;
  #isAutoplaying = false;
  #ready: Promise<void> | undefined;

  constructor(name: GameName) {
    super();
    this.#name = name;
    this.#table = new Table(this, name);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#table.frame);
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the real one.
    for (const name of [...FIELDS[this.#name], ...SETTINGS].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const { stage } = this.#table;
    if (!this.#presence) {
      this.#presence = new AbortController();
      const onVisible = (isVisible: boolean): void => {
        stage.isVisible = isVisible;
        if (isVisible && this.#table.game) this.#update();
      };
      watch(
        stage.root,
        { onVisible, onResize: () => stage.fit(), onSettings: () => this.#schedule() },
        this.#presence.signal,
      );
    }
    this.#dress();
    this.#schedule();
  }

  disconnectedCallback(): void {
    // Moving an element removes it first.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#presence?.abort();
      this.#presence = this.#ready = undefined;
      this.#kept = this.#snapshot();
      this.#table.stage.isVisible = false;
      this.#table.seat();
    });
  }

  attributeChangedCallback(): void {
    if (this.#presence) this.#schedule();
    else this.#ready = undefined;
  }

  /** Changes are taken up together, so that setting two attributes in turn shows no error in between. */
  #schedule(): Promise<void> {
    const { stage } = this.#table;
    const ready: Promise<void> = Promise.all([loadGame(), loadBrush(languageOf(inheritedLanguage(this)))]).then(
      ([, brush]) => {
        isLoaded = true;
        if (this.#ready !== ready) return this.#ready;
        stage.brush = brush;
        this.#update(true);
        return this.#failure && Promise.reject(this.#failure);
      },
      (cause) => {
        if (this.#ready !== ready) return this.#ready;
        throw this.#fail(new Error(this.#table.t("unloaded"), { cause }));
      },
    );
    // Nobody has to await it: a failure is also shown and fired.
    ready.catch(() => {});
    this.#ready = ready;
    return ready;
  }

  #fail(error: Error): Error {
    this.#failure = error;
    this.#table.fail(error.message);
    return error;
  }

  /** Applies the attributes that need no game, and says what is wrong with one, if anything. */
  #dress(): string {
    const table = this.#table;
    const read = (name: string): string => (this.getAttribute(name) ?? "").normalize("NFKC").trim().toLowerCase();
    table.language = languageOf(inheritedLanguage(this));
    table.t = speaker(table.language);
    const isDark = read("theme") === "dark" || (read("theme") !== "light" && prefersDark().matches);
    set(table.frame, { "data-controls": read("controls"), "data-dark": isDark });
    table.show();
    if ((this.getAttribute("moves")?.length ?? 0) > MOST_MOVES_TEXT)
      return table.t("badValue", "moves", "…", "≤ 64 KiB");
    const speed = Number(read("speed").replace(/[x×]$/, "") || 1);
    if (!(speed > 0)) return table.t("badValue", "speed", read("speed").slice(0, 32), "0.5, 1, 2…");
    table.speed = Math.min(Math.max(speed, 0.01), 1e6);
    const bad = Object.entries(CHOICES).find(([name, choices]) => read(name) && !choices.includes(read(name)));
    return bad ? table.t("badValue", bad[0], read(bad[0]).slice(0, 32), bad[1].join(", ")) : "";
  }

  #setup(): Setup {
    const setup: Setup = { game: this.#name };
    for (const name of FIELDS[this.#name]) setup[name] = this.getAttribute(name) ?? "";
    return setup;
  }

  /** Brings the game in line with the attributes. */
  #update(isForced = false): void {
    if (!isLoaded) return;
    const table = this.#table;
    const setup = this.#setup();
    const madeFrom = JSON.stringify([setup, this.moves]);
    const language = table.language;
    const fault = this.#dress();
    if (madeFrom !== this.#madeFrom || (isForced && (fault || !table.game))) {
      this.#kept = madeFrom === this.#madeFrom ? this.#snapshot() : undefined;
      this.#isAutoplaying &&= madeFrom === this.#madeFrom;
      this.#madeFrom = madeFrom;
      if (fault) this.#fail(new Error(fault));
      else this.#begin(setup);
    }
    table.act((game) => {
      game.setLanguage(table.language);
      table.about = game.about();
      table.setPace();
    });
    if (language !== table.language) table.tell("");
    if (language !== table.language && table.meter) void table.coach.readMeter();
    table.stage.fit(isForced);
    const autoplays = (this.getAttribute("autoplay") ?? "false") !== "false";
    if (autoplays !== this.#isAutoplaying && table.game && table.stage.isVisible) {
      this.#isAutoplaying = autoplays;
      if (autoplays) void table.coach.solve(false);
      else this.pause();
    }
  }

  #begin(setup: Setup): void {
    const table = this.#table;
    // Someone else's moves are no achievement of the player's.
    const { moves, count, helped } = this.#kept ?? { moves: this.moves ?? "", count: 2 ** 31, helped: !!this.moves };
    try {
      table.seat(new Game(setup, table.stage.canvas, table.language));
      this.#failure = this.#kept = undefined;
      if (moves || helped) table.act((game) => game.restore(moves, count, helped));
    } catch (error) {
      this.#fail(isRefusal(error) ? error : new Error(table.t("crashed"), { cause: error }));
    }
  }

  /** The table, with any attribute that has just been set taken up. */
  #current(): Table {
    if (JSON.stringify([this.#setup(), this.moves]) !== this.#madeFrom) this.#update();
    return this.#table;
  }

  #snapshot(): Snapshot | undefined {
    const { game, facts } = this.#table;
    return game && facts ? { moves: game.written(facts.total), count: facts.count, helped: facts.helped } : this.#kept;
  }

  /** Acts now, or as soon as there is a game. */
  #whenReady(action: (table: Table) => void): void {
    if (this.#current().game) action(this.#table);
    else void this.ready.then(() => action(this.#table), Boolean);
  }

  /** Resolves when the game can be played, and rejects if it can't. Each change of attributes makes a new one. */
  get ready(): Promise<void> {
    return this.#ready ?? this.#schedule();
  }

  /** The board's rows joined by `/`, or the floors joined by `,`. */
  get position(): string {
    return this.#current().facts?.position ?? "";
  }

  get moveCount(): number {
    return this.#current().facts?.count ?? 0;
  }

  get solved(): boolean {
    return !!this.#current().facts?.solved;
  }

  /** What the puzzle is, once it is ready. */
  get puzzle(): PuzzleInfo | undefined {
    return this.#current().about;
  }

  /** The game so far, for `restore`. */
  get snapshot(): Snapshot | undefined {
    this.#current();
    return this.#snapshot();
  }

  /** Takes up a game on this puzzle. Throws if a move is illegal. */
  restore({ moves, count, helped }: Snapshot): void {
    this.#whenReady((table) => table.act((game) => game.restore(moves, count, helped)));
  }

  /** Makes a move as the player. Throws an `Error` that says why, if it is illegal. */
  play(move: M): void {
    this.#whenReady((table) => table.act((game) => game.play(move)));
  }

  undo(): void {
    this.#whenReady((table) => table.perform("undo"));
  }

  redo(): void {
    this.#whenReady((table) => table.perform("redo"));
  }

  restart(): void {
    this.#whenReady((table) => table.perform("restart"));
  }

  /** Undoes or redoes until `count` moves are made. */
  seek(count: number): void {
    this.#whenReady((table) => table.seek(count));
  }

  /** Pauses a solution, or stops the search for one. */
  pause(): void {
    this.#table.coach.interrupt();
  }

  /** Shows the next move of a shortest solution, and resolves with it. */
  async hint(): Promise<M | undefined> {
    if (!this.#current().game) await this.ready;
    return this.#table.coach.hint() as Promise<M | undefined>;
  }

  /** Plays a shortest solution from here, and resolves with the answer when that ends or is interrupted. */
  async solve(): Promise<Outcome<M>> {
    if (!this.#current().game) await this.ready;
    return this.#table.coach.solve(true) as Promise<Outcome<M>>;
  }

  /** The distance to the goal at the start and after each move made; `undefined` where there is no way to win. */
  async distances(): Promise<(number | undefined)[] | undefined> {
    if (!this.#current().game) await this.ready;
    return (await this.#table.coach.review())?.map((advice) => advice.distance);
  }
}
