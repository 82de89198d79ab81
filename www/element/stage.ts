// The canvas and the focusable parts over it: sizing, frames, and forwarding pointers and keys.
import type { Facts, Game, PartFacts } from "#wasm/chulu-game.js";
import { fill, h, set } from "../dom.js";
import type { GameName } from "../engine/fields.js";
import { readColors } from "./palette.js";
import type { Speaker } from "./words.js";

/** Keeps a huge stage within what phones allow a canvas. */
const MOST_PIXELS = 6e6;

/** A `quiet` action changes no facts unless the game says so. A `frame` is quiet, and needs no further frame to show it. */
export type Manner = "plain" | "quiet" | "frame";

export interface StageHost {
  /** Calls the game if there is one, and passes on what came of it. */
  act<T>(action: (game: Game) => T, manner?: Manner): T | undefined;
  /** The player did something that means something. */
  onInput(): void;
}

/** A polygon around the covered cells, so that a touch beside an odd shape scrolls the page or finds the next piece. */
function clipTo(cells: string): string {
  const rows = cells.split("/");
  const corners = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => {
      const at = (dx: number, dy: number): string =>
        `${(100 * (x + dx)) / row.length}% ${(100 * (y + dy)) / rows.length}%`;
      return cell === "#" ? [at(0, 0), at(1, 0), at(1, 1), at(0, 1), at(0, 0), "0 0"] : [];
    }),
  );
  return cells && `polygon(${corners})`;
}

export class Stage {
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  readonly parts = h("div", { class: "parts" });
  private readonly scroller = h("div", { class: "scroller", scroll: () => this.scrolled() }, this.parts);
  private readonly swatches = h("div", { class: "swatches", transitionend: () => this.fit() });
  /** Three corners of the stage. Where they are on screen gives its transform, whatever the host has applied. */
  private readonly corners = [0, 1, 2].map((index) => h("i", { class: `corner c${index}` }));
  readonly root = h(
    "div",
    { class: "stage", part: "stage" },
    this.canvas,
    this.scroller,
    this.swatches,
    ...this.corners,
  );
  brush = "serif";
  isVisible = false;
  private frame = 0;
  private fitted = "";
  private boxes: ArrayLike<number> = [];

  constructor(
    private readonly host: StageHost,
    private readonly game: GameName,
  ) {
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "lostpointercapture"]) {
      set(this.parts, { [type]: (event: PointerEvent) => this.point(event) });
    }
    const ring = (event: Event): unknown => {
      const isShown = event.type !== "focusout" && (event.target as Element).matches(":focus-visible");
      return host.act((game) => game.focus(isShown ? this.indexOf(event) : undefined), "quiet");
    };
    set(this.parts, { focusin: ring, focusout: ring, keyup: ring, click: (event: MouseEvent) => this.click(event) });
    set(this.parts, { keydown: (event: KeyboardEvent) => this.press(event) });
  }

  private indexOf(event: Event): number {
    return [...this.parts.children].indexOf(event.target as Element);
  }

  /** The stage's corner on screen, and where one of its pixels to the right and one down lead. */
  private axes(): number[] {
    const [origin, right, below] = this.corners.map((corner) => corner.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const [width, height] = [this.root.clientWidth, this.root.clientHeight];
    const { x, y } = origin;
    return [x, y, (right.x - x) / width, (right.y - y) / width, (below.x - x) / height, (below.y - y) / height];
  }

  send(name: string, id = 0, event?: MouseEvent): boolean {
    let [x, y] = [0, 0];
    if (event) {
      const [left = 0, top = 0, a = 1, b = 0, c = 0, d = 1] = this.axes();
      const [dx, dy, area] = [event.clientX - left, event.clientY - top, a * d - b * c];
      [x, y] = [(d * dx - c * dy) / area, (a * dy - b * dx) / area];
    }
    const isTaken = this.host.act((game) => game.input(name, id, x, y), name === "pointermove" ? "quiet" : "plain");
    if (isTaken) this.host.onInput();
    return !!isTaken;
  }

  private point(event: PointerEvent): void {
    const part = event.target as HTMLElement;
    const isDown = event.type === "pointerdown";
    if (this.game !== "huarong" || part === this.parts || (isDown && event.button)) return;
    if (event.type === "pointermove" && !event.buttons) return;
    // Where a pointer is let go counts too; a cancelled one has no place.
    if (event.type === "pointerup") this.send("pointermove", event.pointerId, event);
    if (this.send(event.type, event.pointerId, event) && isDown && event.isTrusted)
      part.setPointerCapture(event.pointerId);
  }

  private click(event: MouseEvent): void {
    if (event.target === this.parts) this.send("tap", 0, event);
    // A pointer's click on a piece has been handled as a press and release. One without a pointer has not.
    else if (this.game !== "huarong" || !event.detail) this.send("choose", this.indexOf(event));
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const index = this.indexOf(event);
    const sideways = ["ArrowLeft", "", "ArrowRight"].indexOf(event.key) - 1;
    const next = this.parts.children[sideways > -2 ? index + sideways : Number(event.key) - 1];
    if (this.game === "elevator" && next) {
      (next as HTMLElement).focus();
      if (sideways < -1) (next as HTMLElement).click();
    } else if (!this.send(event.key, index)) return;
    event.preventDefault();
  }

  private scrolled(): void {
    this.host.act((game) => game.scroll(this.scroller.scrollLeft, this.scroller.scrollTop), "quiet");
  }

  /** Follows the size, the pixel ratio, the transform, the colours and the lettering. Does nothing if none changed. */
  fit(isForced = false): void {
    const [width, height] = [this.root.clientWidth, this.root.clientHeight];
    if (!width || !height) return;
    this.host.act((game) => {
      const [, , a = 1, b = 0] = this.axes();
      // In steps, so that a transform in motion doesn't redraw every sprite on every frame.
      const scale = Math.max(1, Math.ceil(Math.hypot(a, b) * 4 - 0.1) / 4);
      const density = Math.min(devicePixelRatio * scale, Math.sqrt(MOST_PIXELS / width / height));
      const theme = { colors: readColors(this.swatches), brush: this.brush };
      const fitted = `${[width, height, density, theme.colors, theme.brush]}`;
      if (fitted === this.fitted && !isForced) return;
      this.fitted = fitted;
      const [wide = 0, tall = 0] = game.stage(width, height, density, theme);
      const overflow = (extent: number, size: number): string => (extent > size + 1 ? "auto" : "hidden");
      this.parts.style.cssText = `width:${wide}px;height:${tall}px`;
      this.scroller.style.overflow = `${overflow(wide, width)} ${overflow(tall, height)}`;
      game.scroll(this.scroller.scrollLeft, this.scroller.scrollTop);
      // Resizing has cleared the canvas, and waiting for the next frame would show that.
      if (this.isVisible) game.paint();
    }, "quiet");
  }

  /** Asks for a frame, unless one is coming or no one would see it. */
  wake(): void {
    if (!this.isVisible || this.frame) return;
    this.frame = requestAnimationFrame(() => {
      this.frame = 0;
      if (this.host.act((game) => game.paint(), "frame")) this.wake();
    });
  }

  /** Moves the parts to where the game has them. */
  place(game: Game): void {
    const boxes = game.boxes();
    [...this.parts.children].forEach((part, index) => {
      const [x, y, width, height] = boxes.subarray(4 * index);
      if ([x, y, width, height].every((value, at) => value === this.boxes[4 * index + at])) return;
      Object.assign((part as HTMLElement).style, {
        transform: `translate(${x}px,${y}px)`,
        width: `${width}px`,
        height: `${height}px`,
      });
    });
    this.boxes = boxes;
  }

  /** Makes one button per piece or elevator, or none. */
  build(parts: PartFacts[]): void {
    const buttons = parts.map(({ id, cells }) => {
      const button = h("button", { [this.game === "huarong" ? "data-piece" : "data-elevator"]: id });
      // Chrome would otherwise take a flick for the start of a fling, and swallow the tap that follows it.
      if (this.game === "huarong")
        button.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
      button.style.clipPath = clipTo(cells);
      return button;
    });
    fill(this.parts, ...buttons);
    this.boxes = [];
    this.canvas.width = 0;
  }

  show(facts: Facts, t: Speaker, hasMoved: boolean): void {
    facts.parts.forEach(({ id, name, place: [row, column], chosen }, index) => {
      const label = name ? t("piece", name, row, column) : t("cabin", id, `${row}`);
      set(this.parts.children[index] as Element, { "aria-label": label, "aria-pressed": `${chosen}` });
    });
    if (!facts.action || !hasMoved) return;
    const [x, y] = facts.action;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const centred = (at: number, offset: number, size: number): number =>
      Math.abs(at - offset - size / 2) > size * 0.45 ? at - size / 2 : offset;
    this.scroller.scrollTo(centred(x, scrollLeft, clientWidth), centred(y, scrollTop, clientHeight));
  }
}
