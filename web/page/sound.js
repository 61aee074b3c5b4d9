// Browsers start sound only after a touch, and iOS stops it again whenever the page is hidden.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const clips = new Map();
/** @type {{id: number, buffer: AudioBuffer, gain: number, playbackRate: number} | undefined} */
let wanted;
/** @type {{id: number, source: AudioBufferSourceNode, fader: GainNode} | undefined} */
let playing;

/** Music swells and fades with this time constant, in seconds. */
const FADE = 0.25;

export function superviseSound() {
  if (!globalThis.AudioContext) return;
  // A failure is ignored: the next touch tries again.
  const update = () => (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
  const start = () => {
    if (!context) {
      context = new AudioContext();
      followMusic();
    }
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
  const buffer = clips.get(id) ?? bufferOf(samples, sampleRate);
  clips.set(id, buffer);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

/**
 * Plays a piece in a loop, in place of any other. The same piece again only changes its gain.
 * @param {number} id
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} gain
 * @param {number} playbackRate
 */
export function loopMusic(id, samples, sampleRate, gain, playbackRate) {
  if (!globalThis.AudioContext) return;
  const buffer = wanted?.id === id ? wanted.buffer : bufferOf(samples, sampleRate);
  wanted = { id, buffer, gain, playbackRate };
  followMusic();
}

export function stopMusic() {
  wanted = undefined;
  followMusic();
}

function followMusic() {
  if (!context) return;
  const now = context.currentTime;
  if (playing && playing.id !== wanted?.id) {
    playing.fader.gain.setTargetAtTime(0, now, FADE);
    playing.source.stop(now + 6 * FADE);
    playing = undefined;
  }
  if (!wanted) return;
  if (!playing) {
    const { id, buffer, playbackRate } = wanted;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true });
    playing = { id, source, fader: new GainNode(context, { gain: 0 }) };
    source.connect(playing.fader).connect(context.destination);
    source.start();
  }
  playing.fader.gain.setTargetAtTime(wanted.gain, now, FADE);
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}
