// Pan and zoom by drag, pinch and wheel, and pointing by hover or tap.

export interface GestureTarget {
  /** Zooms by a factor about a point, then moves by some pixels. */
  move(factor: number, x: number, y: number, dx: number, dy: number): void;
  point(x: number, y: number, isMouseClick: boolean): void;
}

/** A press that strays no further than this is a tap. */
const SLOP = 5;

export function followGestures(area: HTMLElement, target: GestureTarget): void {
  const pointers = new Map<number, [number, number]>();
  let strayed = 0;
  const place = (event: MouseEvent): [number, number] => {
    const box = area.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  /** The pointers' middle, and how far apart they are. */
  const grip = (): [number, number, number] => {
    const [[x, y] = [0, 0], [x2, y2] = [x, y]] = pointers.values();
    return [(x + x2) / 2, (y + y2) / 2, Math.hypot(x - x2, y - y2) || 1];
  };
  area.onpointerdown = (event) => {
    strayed = pointers.size ? Number.POSITIVE_INFINITY : 0;
    pointers.set(event.pointerId, place(event));
    area.setPointerCapture(event.pointerId);
  };
  area.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return target.point(...place(event), false);
    const [x, y, spread] = grip();
    pointers.set(event.pointerId, place(event));
    const [x2, y2, spread2] = grip();
    strayed += Math.hypot(x2 - x, y2 - y);
    if (strayed > SLOP) target.move(spread2 / spread, x, y, x2 - x, y2 - y);
  };
  area.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && strayed <= SLOP)
      target.point(...place(event), event.pointerType === "mouse");
  };
  area.onpointercancel = (event) => pointers.delete(event.pointerId);
  area.onwheel = (event) => {
    event.preventDefault();
    target.move(Math.exp(-event.deltaY / (event.deltaMode ? 20 : 400)), ...place(event), 0, 0);
  };
}
