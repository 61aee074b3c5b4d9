// Browsers start sound only after a touch, and iOS stops it again whenever the page is hidden.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const clips = new Map();

export function superviseSound() {
  if (!globalThis.AudioContext) return;
  // A failure is ignored: the next touch tries again.
  const update = () => (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
  const start = () => {
    context ??= new AudioContext();
    update();
  };
  for (const type of ["pointerup", "touchend", "mousedown", "click", "keydown"]) {
    document.addEventListener(type, start, { capture: true });
  }
  document.addEventListener("visibilitychange", update);
}

/**
 * @param {number} id Identifies the clip, whose buffer is cached.
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} gain
 * @param {number} playbackRate
 */
export function playSound(id, samples, sampleRate, gain, playbackRate) {
  // Drop the sound: any that were queued would all play at once when the context resumed.
  if (context?.state !== "running") return;
  let buffer = clips.get(id);
  if (!buffer) {
    buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    clips.set(id, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}
