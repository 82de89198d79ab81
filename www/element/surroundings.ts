// Watches everything outside an element that changes how it should look.

export const prefersDark = (): MediaQueryList => matchMedia("(prefers-color-scheme:dark)");
export const prefersCalm = (): MediaQueryList => matchMedia("(prefers-reduced-motion)");

export interface Watcher {
  /** The language, the colour scheme or the wish for less motion may have changed. */
  onSettings(): void;
  /** The stage's size on screen may have changed. */
  onResize(): void;
  onVisible(isVisible: boolean): void;
}

/** Tells `watcher` of changes until `signal` is aborted. */
export function watch(stage: HTMLElement, watcher: Watcher, signal: AbortSignal): void {
  const size = new ResizeObserver(watcher.onResize);
  const sight = new IntersectionObserver((entries) => watcher.onVisible(!!entries.pop()?.isIntersecting));
  const language = new MutationObserver(watcher.onSettings);
  size.observe(stage);
  sight.observe(stage);
  language.observe(document.documentElement, { attributeFilter: ["lang"] });
  for (const query of [prefersDark(), prefersCalm()]) query.addEventListener("change", watcher.onSettings, { signal });
  const watchRatio = (): void => {
    watcher.onResize();
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { signal, once: true });
  };
  watchRatio();
  // Nothing reports a change of transform, so it is checked whenever a pointer arrives.
  stage.addEventListener("pointerenter", watcher.onResize, { signal });
  signal.onabort = () => {
    for (const observer of [size, sight, language]) observer.disconnect();
  };
}

/** The language tag that applies to an element, looking out through shadow roots. */
export function inheritedLanguage(element: Element | undefined): string {
  if (!element) return document.documentElement.lang;
  return (
    element.closest("[lang]")?.getAttribute("lang") ?? inheritedLanguage((element.getRootNode() as ShadowRoot).host)
  );
}
