// Fetching and compiling the game.

/**
 * What crates/game/src/platform/web.rs exports, as wasm-bindgen wraps it.
 * @typedef {object} Game
 * @property {(options: {module_or_path: Response}) => Promise<unknown>} default
 * @property {() => void} start
 * @property {Notify} notify
 */

/**
 * @callback Notify
 * @param {"answered" | "back" | "copied" | "date" | "exported" | "failed" | "file" | "insets"
 *   | "received" | "storage"} kind
 * @param {string} [text]
 * @param {Uint8Array} [bytes] A file's contents.
 * @returns {void}
 */

/** A download that has brought nothing for this long has failed. */
const STALL_MS = 45_000;

/**
 * Compiles the game as it arrives.
 * @param {DOMStringMap} files Where its files are, and the wasm's length. Content-Length would not
 *   do for that: it counts compressed bytes, and the stream gives plain ones.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Game>}
 */
export async function download({ script = "", wasm = "", wasmBytes }, onProgress) {
  const [game, response] = await Promise.all([
    import(new URL(script, document.baseURI).href),
    fetchCounting(wasm, Number(wasmBytes), onProgress),
  ]);
  await game.default({ module_or_path: response });
  return game;
}

/**
 * @param {string} url
 * @param {number} length
 * @param {(share: number) => void} onProgress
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
  // Such as a public network's login page, which would be taken for a module too new to compile.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error("text/html");

  const reader = response.body.getReader();
  let received = 0;
  const counted = new ReadableStream({
    async pull(stream) {
      const { done, value } = await unlessStalled(reader.read());
      if (done && received !== length) throw new Error(`${received} / ${length} B`);
      if (done) return stream.close();
      received += value.length;
      onProgress(received / length);
      stream.enqueue(value);
    },
  });
  // Not every host knows this type, and streaming compilation insists on it.
  return new Response(counted, { headers: { "Content-Type": "application/wasm" } });
}
