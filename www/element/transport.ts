// The controls of a solution: play and pause, steps, the scrubber, the speed and the list of moves.
import type { Facts } from "#wasm/chulu-game.js";
import { fill, h, set } from "../dom.js";
import type { Move, Passenger } from "../engine/types.js";
import { button, dress } from "./buttons.js";
import { inSigns } from "./describe.js";
import type { Speaker } from "./words.js";

/** A solution can have thousands of moves, so the list shows the page of them that is being played. */
const PAGE = 200;

export interface TransportHost {
  seek(count: number): void;
  setPace(): void;
  movesBetween(from: number, to: number): Move[];
}

export class Transport {
  private readonly buttons = ["back", "play", "forward"].map(button);
  private readonly scrubber: HTMLInputElement = h("input", {
    type: "range",
    input: () => this.host.seek(this.scrubber.valueAsNumber),
  });
  readonly speed = h(
    "select",
    { change: () => this.host.setPace() },
    ...[0.5, 1, 2, 4, 8].map((value) => h("option", { value, selected: value === 1 }, `${value}×`)),
  );
  private readonly list = h("ol", { part: "moves" });
  private readonly riders = h("ul", { tabindex: 0 });
  readonly root = h(
    "div",
    { class: "transport", part: "transport", hidden: true },
    h("div", { class: "row" }, ...this.buttons, this.scrubber, this.speed),
    this.list,
    this.riders,
  );
  private passengers: Passenger[] = [];
  private listed = "";

  constructor(private readonly host: TransportHost) {}

  begin(passengers: Passenger[] = []): void {
    this.passengers = passengers;
    this.listed = "";
  }

  show(facts: Facts, t: Speaker): void {
    const { solutionFrom: from, count, total, playing } = facts;
    this.root.hidden = from === undefined;
    if (from === undefined) return;
    const [back, play, forward] = this.buttons as [HTMLButtonElement, HTMLButtonElement, HTMLButtonElement];
    const toggle = playing ? "pause" : "play";
    dress(back, "back", t("back"), count > from);
    dress(set(play, { "data-action": toggle }), toggle, t(toggle), true);
    dress(forward, "forward", t("forward"), count < total);
    set(this.scrubber, { min: from, max: total, "aria-label": t("solution") }).valueAsNumber = count;
    set(this.speed, { "aria-label": t("speed") });

    const first = from + PAGE * Math.floor(Math.max(0, count - from - 1) / PAGE);
    if (this.listed !== first + t("undo")) this.makeLists(facts, first, t);
    this.listed = first + t("undo");
    // One tab stop for the whole list.
    [...this.list.children].forEach((item, index) => {
      const offset = first + index + 1 - count;
      const isStop = !offset || (!index && offset > 0);
      set(item.firstChild as Element, { "aria-current": !offset && "step", tabindex: isStop ? 0 : -1 });
    });
    const current = this.list.children[Math.max(0, count - first - 1)] as HTMLElement;
    this.list.scrollTo(current.offsetLeft - this.list.clientWidth / 3, current.offsetTop - this.list.clientHeight / 2);
  }

  private makeLists(facts: Facts, first: number, t: Speaker): void {
    const items = this.host.movesBetween(first, Math.min(first + PAGE, facts.total)).map((move, index) => {
      const count = first + index + 1;
      return h(
        "li",
        {},
        h("button", { click: () => this.host.seek(count) }, h("small", {}, `${count}.`), inSigns(move, facts)),
      );
    });
    fill(this.list, ...items);
    const riders = this.passengers.map(({ ups, downs, floor }, index) =>
      h(
        "li",
        { title: t("rider", index + 1, ups, downs, `${floor}`) },

        `${ups}↑${downs}↓→${floor}`,
      ),
    );
    fill(this.riders, ...riders).hidden = !riders.length;
  }
}
