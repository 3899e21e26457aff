import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** The build under test. */
export const SITE = process.env.SITE || "dist";

const SUB_PATH = "/games/one-sitting/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

// Each test has a server of its own, and none should zip the wasm again.
const zipped = new Map();

function gzip(file, body) {
  if (!zipped.get(file)?.body.equals(body)) zipped.set(file, { body, gzip: gzipSync(body, { level: 9 }) });
  return zipped.get(file).gzip;
}

/**
 * A static host that serves a folder gzipped, under a sub-path.
 * Set `folder` on the result to deploy another build, and `types` or `redirects` to stand in for another host.
 */
export async function serve(folder = SITE) {
  const site = { folder, requested: [], types: { ...TYPES }, redirects: false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    site.requested.push(pathname);
    if (site.redirects && pathname === SUB_PATH) return response.writeHead(302, { location: "index.html" }).end();
    const file = join(site.folder, normalize(pathname.slice(SUB_PATH.length) || "index.html"));
    const body = pathname.startsWith(SUB_PATH) && (await readFile(file).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    const type = site.types[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" });
    response.end(gzip(file, body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  /** A real host has zipped its files before anyone asks, so a timing must not include that. */
  site.zipAll = async () => {
    for (const entry of await readdir(site.folder, { recursive: true, withFileTypes: true })) {
      const file = join(entry.parentPath, entry.name);
      if (entry.isFile()) gzip(file, await readFile(file));
    }
  };
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
