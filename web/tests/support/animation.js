// Joining screenshots into an animated PNG.

import { deflateSync, gzipSync } from "node:zlib";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** Eight bits a channel, with alpha. */
const FORMAT = Buffer.from([8, 6, 0, 0, 0]);
/** A frame stays, and the next is blended over it. */
const BLENDING = Buffer.from([0, 1]);
/** A channel that has changed by no more than this is left as it was. */
const UNSEEN = 10;

function words(...numbers) {
  const bytes = Buffer.alloc(4 * numbers.length);
  numbers.forEach((number, index) => bytes.writeUInt32BE(number, 4 * index));
  return bytes;
}

function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  // A gzip file's trailer has the same checksum, which older Nodes offer in no other way.
  const checksum = gzipSync(body, { level: 0 }).subarray(-8).readUInt32LE();
  return Buffer.concat([words(body.length - 4), body, words(checksum)]);
}

/** The RGBA pixels of a PNG, which only the browser can read. */
async function decode(page, png) {
  const read = async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  };
  return Buffer.from(await page.evaluate(read, png.toString("base64")), "base64");
}

/** The compressed rows of what `pixels` changes in `shown`, which is brought up to date. */
function changes(shown, pixels, width) {
  const rows = Buffer.alloc(pixels.length + pixels.length / (4 * width));
  for (let at = 0; at < pixels.length; at += 4) {
    if ([0, 1, 2, 3].some((channel) => Math.abs(pixels[at + channel] - shown[at + channel]) > UNSEEN)) {
      pixels.copy(shown, at, at, at + 4);
      pixels.copy(rows, at + 1 + Math.floor(at / (4 * width)), at, at + 4);
    }
  }
  return deflateSync(rows, { level: 9 });
}

/** A loop of `frames`, which are `{ png, ms }` and all of one size. `page` is a blank one. */
export async function animation(page, frames) {
  const size = frames[0].png.subarray(16, 24);
  const [width, height] = [size.readUInt32BE(0), size.readUInt32BE(4)];
  const chunks = [chunk("IHDR", size, FORMAT), chunk("acTL", words(frames.length, 0))];
  const shown = Buffer.alloc(4 * width * height);
  let sequence = 0;
  for (const [index, { png, ms }] of frames.entries()) {
    chunks.push(chunk("fcTL", words(sequence++), size, words(0, 0, ms * 0x10000 + 1000), BLENDING));
    const data = changes(shown, await decode(page, png), width);
    chunks.push(index === 0 ? chunk("IDAT", data) : chunk("fdAT", words(sequence++), data));
  }
  return Buffer.concat([SIGNATURE, ...chunks, chunk("IEND")]);
}
