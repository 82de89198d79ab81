// One measure of every method against its own running time, both on logarithmic scales.
import { fill, h, svg } from "../../dom.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM, EDGE] = [340, 190, 46, 22, 10];
/** Powers of ten of milliseconds. */
const [EARLIEST, LATEST] = [-1, 4];

export interface Series {
  /** Milliseconds and value. */
  points: [number, number][];
  lane: number;
}

export class Chart {
  private readonly picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  readonly root: HTMLElement;

  constructor(
    title: string,
    private readonly format: (value: number) => string,
  ) {
    this.root = h("figure", { class: "chart" }, h("figcaption", {}, title), this.picture);
  }

  draw(all: Series[]): void {
    const greatest = Math.max(1e4, ...all.map(({ points }) => points.at(-1)?.[1] ?? 0));
    const top = 2 * Math.ceil(Math.log10(greatest) / 2);
    const x = (power: number): number =>
      LEFT + ((WIDTH - LEFT - EDGE) * (Math.max(power, EARLIEST) - EARLIEST)) / (LATEST - EARLIEST);
    const y = (power: number): number => EDGE + (HEIGHT - BOTTOM - EDGE) * (1 - Math.max(power, 0) / top);
    const rules = Array.from({ length: top / 2 + 1 }, (_, index) => [
      svg("path", { class: "rule", d: `M${LEFT} ${y(2 * index)}H${WIDTH - EDGE}` }),
      svg("text", { x: LEFT - 4, y: y(2 * index) + 3, "text-anchor": "end" }, this.format(100 ** index)),
    ]);
    const times = ["0.1 ms", "1 ms", "10 ms", "100 ms", "1 s"].map((label, index) =>
      svg("text", { x: x(EARLIEST + index), y: HEIGHT - 6, "text-anchor": "middle" }, label),
    );
    const lines = all.flatMap(({ points, lane }) => {
      const places = points.map(
        ([time, value]) => `${x(Math.log10(time)).toFixed(1)} ${y(Math.log10(value)).toFixed(1)}`,
      );
      const stroke = (kind: string, d: string): SVGElement => svg("path", { class: `${kind} lane${lane}`, d });
      return places.length ? [stroke("trace", `M${places.join("L")}`), stroke("tip", `M${places.at(-1)}h0`)] : [];
    });
    fill(this.picture, ...rules.flat(), ...times, ...lines);
  }
}
