// Lines of text in the browser's own fonts, for scripts that the game's font lacks.

const sheet = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));

/**
 * Between these marks, a line runs the way that its first letter does.
 * @param {string} line
 */
const isolated = (line) => `\u2068${line}\u2069`;

/**
 * @param {string} line
 * @param {string} font
 */
export function measureLine(line, font) {
  pen.font = font;
  return pen.measureText(isolated(line)).width;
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
  pen.fillText(isolated(line), 0, baseline);
  return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
}
