// Joining screenshots into an animated PNG.

import { gzipSync } from "node:zlib";

const SIGNATURE_BYTES = 8;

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

function dataOf(png, wanted) {
  const parts = [];
  for (let at = SIGNATURE_BYTES; at < png.length; at += png.readUInt32BE(at) + 12) {
    const type = png.toString("latin1", at + 4, at + 8);
    if (type === wanted) parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return Buffer.concat(parts);
}

/** A loop of `frames`, which are `{ png, ms }` and all of one size. */
export function animation(frames) {
  const header = dataOf(frames[0].png, "IHDR");
  const chunks = [chunk("IHDR", header), chunk("acTL", words(frames.length, 0))];
  let sequence = 0;
  for (const [index, { png, ms }] of frames.entries()) {
    const delay = ms * 0x10000 + 1000;
    chunks.push(chunk("fcTL", words(sequence++), header.subarray(0, 8), words(0, 0, delay), Buffer.alloc(2)));
    const pixels = dataOf(png, "IDAT");
    chunks.push(index === 0 ? chunk("IDAT", pixels) : chunk("fdAT", words(sequence++), pixels));
  }
  return Buffer.concat([frames[0].png.subarray(0, SIGNATURE_BYTES), ...chunks, chunk("IEND")]);
}
