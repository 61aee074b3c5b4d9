// A mock of the game's wasm-bindgen script. It records the events that it is sent, for a test to read.

export default async function load({ module_or_path: response }) {
  globalThis.standIn = { release: (await response.text())[0], notices: [] };
}

export function start() {
  globalThis.conicGolf.setDepth(0);
  globalThis.conicGolf.ready();
  throw new Error("Using exceptions for control flow, don't mind me.");
}

export function notify(kind, text, bytes) {
  if (kind === "insets") return;
  if (bytes) text += `: ${new TextDecoder().decode(bytes)}`;
  globalThis.standIn.notices.push(text === undefined ? kind : `${kind}: ${text}`);
}
