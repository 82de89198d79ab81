// Keeps one whole release for offline use. A new release is fetched and checked in full before any of it is served.

/** Set by the build: each file's integrity hash, and a name for them all. */
declare const FILES: Record<string, string>;
declare const RELEASE: string;

/** The parts of a service worker's scope that are used here. Its full types can't be mixed with the DOM's. */
interface Scope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: ScopeEvent) => unknown): void;
}

interface ScopeEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as Scope;
const { scope } = worker.registration;
// Another copy of the site may live in another folder of the same origin.
const prefix = `chulu ${scope} `;

async function install(): Promise<void> {
  const cache = await caches.open(prefix + RELEASE);
  const store = async ([name, hash]: [string, string]): Promise<void> => {
    // Hosts rewrite and redirect HTML. It names the same files in every release, so it needs no check.
    const response = await fetch(name, { cache: "no-cache", integrity: name.endsWith(".html") ? "" : hash });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    await cache.put(name, new Response(response.body, response));
  };
  await Promise.all(Object.entries(FILES).map(store));
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + RELEASE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const name = address.startsWith(scope) ? address.slice(scope.length) || "index.html" : "";
  if (!Object.hasOwn(FILES, name)) return;
  event.respondWith(caches.match(name, { cacheName: prefix + RELEASE }).then((kept) => kept ?? fetch(event.request)));
});

export {};
