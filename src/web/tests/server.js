// Hosts the built site in a folder, as a static host would.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";

export const ROOT = join(import.meta.dirname, "..", "..", "..");
const SITE = join(ROOT, "target", "web", "site");
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json" };

/** A test may change `files` while it runs. What is posted comes as a `report` event of `server`. */
export async function host() {
  const files = Object.fromEntries(readdirSync(SITE).map(name => [name, readFileSync(join(SITE, name))]));
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("report", JSON.parse(await text(request)));
    const name = request.url?.replace("/puyo/", "") || "index.html";
    response.writeHead(name in files ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(files[name]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function close() {
    server.close();
    server.closeAllConnections();
  }
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/puyo/`, files, server, close };
}
