// Fetching and compiling the game.

/**
 * What crates/game/src/platform/web/ exports, as wasm-bindgen wraps it.
 * @typedef {object} Game
 * @property {(options: {module_or_path: Response}) => Promise<unknown>} default
 * @property {() => void} start
 * @property {Notify} notify
 * @property {import("./elements.js").Act} act
 */

/**
 * @callback Notify
 * @param {"answered" | "back" | "copied" | "date" | "exported" | "failed" | "file" | "insets"
 *   | "installable" | "pinched" | "progress-copied" | "received" | "storage"} kind
 * @param {string} [text]
 * @param {Uint8Array} [bytes] A file's contents.
 * @returns {void}
 */

/** A download that has received nothing for this long has failed. */
const STALL_MS = 45_000;

/**
 * Unpacks and compiles the game as it arrives. It is packed with brotli, which is a third smaller
 * than the gzip that hosts offer.
 * @param {DOMStringMap} files The URLs of its files, and the packed wasm's length. Content-Length
 *   cannot give that length, since a host may compress the file again.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Game>}
 */
export async function download({ script = "", unpacker = "", wasm = "", wasmBytes }, onProgress) {
  const [game, unpacking, packed] = await Promise.all([
    load(script),
    brotliDecoder(unpacker),
    fetchCounting(wasm, Number(wasmBytes), onProgress),
  ]);
  // Streaming compilation requires this content type.
  const headers = { "Content-Type": "application/wasm" };
  await game.default({ module_or_path: new Response(packed.pipeThrough(unpacking), { headers }) });
  return game;
}

/** @param {string} script */
function load(script) {
  return import(new URL(script, document.baseURI).href);
}

/**
 * The browser's own decoder, or else the one in crates/unbrotli.
 * @param {string} script
 * @returns {Promise<ReadableWritablePair>}
 */
async function brotliDecoder(script) {
  try {
    return new DecompressionStream(/** @type {CompressionFormat} */ ("brotli"));
  } catch {
    const module = await load(script);
    await module.default();
    const unpacker = module.Unpacker.start();
    return new TransformStream({ transform: (piece, stream) => stream.enqueue(unpacker.unpack(piece)) });
  }
}

/**
 * @param {string} url
 * @param {number} length
 * @param {(fraction: number) => void} onProgress
 */
async function fetchCounting(url, length, onProgress) {
  const stall = new AbortController();
  /** @type {<T>(step: Promise<T>) => Promise<T>} */
  const unlessStalled = (step) => {
    const timer = setTimeout(() => stall.abort(), STALL_MS);
    return step.finally(() => clearTimeout(timer));
  };

  const response = await unlessStalled(fetch(url, { signal: stall.signal }));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  // HTML in place of the wasm is probably a public network's login page, so the error names the type.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error("text/html");

  const reader = response.body.getReader();
  let received = 0;
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await unlessStalled(reader.read());
      if (done && received !== length) throw new Error(`${received} / ${length} B`);
      if (done) return stream.close();
      received += value.length;
      onProgress(received / length);
      stream.enqueue(value);
    },
  });
}
