// Lines of text in the browser's own fonts, for scripts that the game's font lacks.

const sheet = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));

/** An emoji that nothing after it modifies, and that is not half of a flag. */
const PLAIN_EMOJI = /(?!\p{RI})\p{Emoji_Presentation}(?!\uFE0F|\p{Emoji_Modifier}|[\u{E0020}-\u{E007F}])/gu;

/**
 * Adds invisible Unicode controls. U+2068 and U+2069 give the line the direction of its first letter.
 * U+FE0F after an emoji selects its colour form, even if a text font has a plain glyph for it.
 * @param {string} line
 */
const marked = (line) => `\u2068${line.replace(PLAIN_EMOJI, "$&\uFE0F")}\u2069`;

/**
 * @param {string} line
 * @param {string} font
 */
export function measureLine(line, font) {
  pen.font = font;
  return pen.measureText(marked(line)).width;
}

/**
 * @param {string} line
 * @param {string} font
 * @param {Uint8Array} color Red, green and blue.
 * @param {number} width
 * @param {number} height
 * @param {number} baseline
 */
export function drawLine(line, font, color, width, height, baseline) {
  Object.assign(sheet, { width, height });
  Object.assign(pen, { font, fillStyle: `rgb(${color.join()})` });
  pen.fillText(marked(line), 0, baseline);
  return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
}
