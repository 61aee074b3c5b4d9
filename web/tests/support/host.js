// A static host for the built app, on loopback, that can be made to misbehave.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";

const DIST = fileURLToPath(new URL("../../../dist/web", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** The built app's contents by path. */
export function builtApp() {
  const paths = readdirSync(DIST, { recursive: true });
  const files = paths.filter((path) => statSync(join(DIST, path)).isFile());
  return new Map(files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(DIST, path))]));
}

/**
 * The built page around stand-in.js, for tests that need no game and would only wait for it.
 * Each `release` has its own version and hashed folders, as a real one has.
 */
export function standInApp(release = "a") {
  const rename = (text) => text.replace(/\b[0-9a-f]{16}\b/g, (hash) => hash + release);
  const script = readFileSync(new URL("stand-in.js", import.meta.url), "utf8");
  // Incompressible bytes, so that it packs to a thousand bytes.
  const packed = brotliCompressSync(Buffer.concat([Buffer.from(release), randomBytes(995)]));
  const contents = (path, bytes) => {
    if (path.endsWith("/game.js")) return script;
    if (path.endsWith("/game.wasm.brotli")) return packed;
    if (/\.(png|wasm)$/.test(path)) return bytes;
    return rename(String(bytes)).replace(/data-wasm-bytes="\d+"/, `data-wasm-bytes="${packed.length}"`);
  };
  return new Map([...builtApp()].map(([path, bytes]) => [rename(path), contents(path, bytes)]));
}

export class Host {
  /** By the end of a path, what to do with a response instead of sending the file. */
  faults = {};
  /** The path of each file that has been sent. */
  sent = [];
  #server = createServer((request, response) => this.#answer(request, response));

  /** Serves `files` under the path `base` until test `t` ends. */
  static async start(t, files, base = "/") {
    const host = Object.assign(new Host(), { files, base });
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.#server.address().port}${base}`;
    t.after(() => host.stop());
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request, response) {
    const [url] = request.url.split("?");
    const path = url.startsWith(this.base) ? url.slice(this.base.length) || "index.html" : "";
    const body = this.files.get(path);
    if (!body) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    const fault = Object.keys(this.faults).find((end) => path.endsWith(end));
    if (fault) return this.faults[fault](response, body);
    this.sent.push(path);
    // As GitHub Pages does, even for the page.
    response.setHeader("Cache-Control", "max-age=600").end(body);
  }
}
