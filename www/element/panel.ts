// What stands around the board: the count, the meter, the message and the main buttons.
import type { About, Facts } from "#wasm/chulu-game.js";
import { h, set, write } from "../dom.js";
import type { GameName } from "../engine/fields.js";
import { button, dress } from "./buttons.js";
import type { Speaker, Word } from "./words.js";

export interface PanelState {
  about?: About | undefined;
  facts?: Facts | undefined;
  /** The fewest moves from the start, where that is known. */
  optimum?: number | undefined;
  /** Said in place of the tip, until the position changes. */
  note: string;
  /** The meter's reading, or nothing while it is off. */
  meter?: string | undefined;
  isSearching: boolean;
}

/** The word for a count in a puzzle's metric. */
export const unitOf = (about?: About): Word => (about?.setup.metric || "move") as Word;

function messageFor({ about, facts, optimum, note }: PanelState, t: Speaker): string {
  if (note || !about || !facts) return note;
  if (facts.solved) {
    const verdict = optimum === undefined ? "" : facts.count > optimum ? t("enough", optimum) : t("shortest");
    return t("won", t(unitOf(about), facts.count)) + verdict;
  }
  const { target, together = "" } = about.setup;
  if (target) return t("elevatorTip", together, target.replace(/(\d)-/, "$1–"));
  return t(facts.parts.some((part) => /Cao Cao|曹操/.test(part.name)) ? "huarongTip" : "goalTip");
}

export class Panel {
  private readonly count = h("strong", { part: "count" });
  private readonly aside = h("span");
  private readonly meter = h("button", { "data-action": "meter", part: "button meter" });
  readonly status = h("div", { class: "status", part: "status" }, this.count, this.aside, this.meter);
  readonly message = h("p", { part: "message" });
  /** Whatever the host wants shown beside a win. */
  readonly result = h("slot", { name: "result", hidden: true });
  private readonly main = ["undo", "redo", "restart", "hint", "solve"].map(button);
  private readonly rides: HTMLButtonElement[];
  readonly buttons: HTMLElement;

  constructor(game: GameName) {
    this.rides = game === "elevator" ? ["up", "down"].map(button) : [];
    this.buttons = h("div", { class: "buttons", part: "buttons" }, ...this.rides, ...this.main);
  }

  show(state: PanelState, t: Speaker): void {
    const { about, facts, optimum, meter, isSearching } = state;
    const isOpen = !!facts && !facts.solved;
    write(this.count, t(unitOf(about), facts?.count ?? 0));
    write(
      this.aside,
      [optimum !== undefined && t("best", optimum), facts?.helped && t("helped")].filter(Boolean).join(" · "),
    );
    write(set(this.meter, { "aria-pressed": `${meter !== undefined}`, disabled: !facts }), meter ?? t("meter"));
    write(set(this.message, { class: state.note ? "note" : facts?.solved ? "won" : "tip" }), messageFor(state, t));
    this.result.hidden = !facts?.solved;
    const enabled = [
      !!facts?.count,
      !!facts && facts.count < facts.total,
      !!facts?.total || !!facts?.helped,
      isOpen && !isSearching,
      isOpen,
    ];
    this.main.forEach((target, index) => {
      const name = (index === 4 && isSearching ? "stop" : target.dataset.action) as Word;
      dress(target, name, t(name), !!enabled[index]);
    });
    this.rides.forEach((target, index) => {
      const text = index ? `−${about?.setup.down ?? ""}` : `+${about?.setup.up ?? ""}`;
      dress(target, index ? "down" : "up", text, isOpen && facts.canRide);
    });
  }
}
