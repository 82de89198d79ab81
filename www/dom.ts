// Builds DOM without parsing HTML, so that text stays text and Trusted Types have nothing to object to.

type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;
export type Child = Node | string | false | undefined;

/** Sets attributes. A function listens to the event of its name, and false or undefined removes the attribute. */
export function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== (value === true ? "" : `${value}`)) {
      element.setAttribute(name, value === true ? "" : `${value}`);
    }
  }
  return element;
}

export function fill<T extends Element>(element: T, ...children: Child[]): T {
  element.replaceChildren(...(children.filter(Boolean) as (Node | string)[]));
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(set(document.createElement(tag), attributes), ...children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** A stroked icon on a 24-unit square. */
export function icon(path: string): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
}

/** Changes text only if it differs, which spares a layout. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
