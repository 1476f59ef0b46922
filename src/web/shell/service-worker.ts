// Keeps one whole version of the site, so that it works with the network off. Work is stored elsewhere, and is never touched.

type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Event & { request: Request; respondWith(response: Promise<Response>): void };
declare const self: { registration: { scope: string }; clients: { claim(): Promise<void> }; skipWaiting(): Promise<void> };

// Other sites of the same host share the caches.
const PREFIX = `puyo ${self.registration.scope} `;
const CACHE = PREFIX + SITE_VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE_FILES.map(name => new Request(name, { cache: "no-cache" })));
  // An open page has all its files in memory, so it can go on while a newer version takes over.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter(name => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map(name => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const [address] = request.url.split(/[?#]/);
  const kept = await caches.match(address === self.registration.scope ? "index.html" : address, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a browser opens no page from a response that says so.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener("install", event => (event as Lasting).waitUntil(install()));
addEventListener("activate", event => (event as Lasting).waitUntil(activate()));
addEventListener("fetch", event => (event as Fetching).respondWith(answer((event as Fetching).request)));

export {};
