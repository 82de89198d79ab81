import fs from "node:fs";
import http from "node:http";
import path from "node:path";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** A static host on a free loopback port, with `folder` under `prefix`. `pages` holds further pages and their headers by path. */
export async function serve(folder, prefix = "/") {
  const host = { folder, pages: new Map(), requests: [] };
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    host.requests.push(pathname);
    const page = host.pages.get(pathname);
    const file =
      host.folder &&
      pathname.startsWith(prefix) &&
      path.join(host.folder, pathname.slice(prefix.length) || "index.html");
    const body = page?.body ?? (file && fs.existsSync(file) && fs.readFileSync(file));
    const type = TYPES[path.extname(file || pathname) || ".html"] ?? "application/octet-stream";
    response.writeHead(body ? 200 : pathname === "/favicon.ico" ? 204 : 404, {
      "Content-Type": type,
      "Access-Control-Allow-Origin": "*",
      ...page?.headers,
    });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + prefix;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
