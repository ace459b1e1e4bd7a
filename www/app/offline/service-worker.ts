// Keeps a copy of the hosted site, for when there is no network.
//
// A page comes from the network if it can, so a new release shows at the next visit. The page names its script and style
// with the release's hash, so the page of one release never meets the script of another.

/** `scripts/hosted.ts` fills this in. So a new release changes this script, which makes the browser install it afresh. */
declare const RELEASE: { hash: string; addresses: string[] };

// TypeScript cannot hold the types of a window and of a service worker in one program.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** A network that takes longer than this to answer counts as none. */
const TIMEOUT_MILLISECONDS = 2500;

// Caches belong to a whole origin, which may hold other sites, or this one under several paths.
const { scope } = worker.registration;
const cachePrefix = `nqueens ${scope} `;
const cacheName = cachePrefix + RELEASE.hash;
const kept = RELEASE.addresses.map((address) => new URL(address, scope).href);
const page = new URL('index.html', scope).href;
let filling: Promise<void> | undefined;

/** Stores all the files of this release. If any fails, nothing is stored, and the earlier release stays. */
async function fill(): Promise<void> {
  const files = await Promise.all(kept.map(async (address) => [address, await download(address)] as const));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
}

async function download(address: string): Promise<Response> {
  const response = await fetch(address, { cache: 'no-cache' });
  // Reading each body to its end frees the connection for the next file, and shows that the file is whole.
  const text = await response.clone().text();
  // While a release spreads, a host may still give the page of another.
  if (!response.ok || (address === page && !text.includes(RELEASE.hash))) throw new Error(`cannot store ${address}`);
  return response;
}

/** Any site of the origin may clear the caches. If this fails too, the next request tries again. */
function refill(): Promise<void> {
  filling ??= fill().finally(() => {
    filling = undefined;
  });
  return filling.catch(() => {});
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(event: WorkerEvent, address: string): Promise<Response> {
  const { request } = event;
  const stored = await caches.match(address, { cacheName });
  if (!stored) {
    event.waitUntil(refill());
    return fetch(request);
  }
  if (address.includes(RELEASE.hash)) return stored;
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MILLISECONDS));
  const fresh = await Promise.race([fetch(request, { cache: 'no-cache' }).catch(() => undefined), timeout]);
  // The stored response is copied, as browsers refuse a redirected one for a page, and many hosts redirect index.html.
  return fresh && fresh.status < 500 ? fresh : new Response(stored.body, stored);
}

worker.addEventListener('install', (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, '/index.html') + (request.mode === 'navigate' ? '' : search);
  if (request.method === 'GET' && kept.includes(address)) event.respondWith(answer(event, address));
});

export {};
