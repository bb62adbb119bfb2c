// A game's result as a picture. It has the same colours in dark mode, since others will see it.

/** @import {Summary} from "./summary.js" */

const WIDTH = 1080;
const MARGIN = 64;
const HEADER_HEIGHT = 260;
const LINE_HEIGHT = 116;
const REMARK_HEIGHT = 46;
const NAME_LEFT = MARGIN + 76;
const NAME_WIDTH = WIDTH - NAME_LEFT - MARGIN - 170;

const FELT = "#17594a";
const GOLD = "#ffd772";
const PAPER = "#fffdf8";
const SUNK = "#efe8d9";
const INK = "#23282a";
const SOFT_INK = "#5c5f5b";

/**
 * Returns the picture as a PNG file. It is made at once, not with the asynchronous `toBlob`,
 * because a browser opens its share sheet only in direct answer to a tap.
 * @param {Summary} summary
 * @param {string} name
 */
export function pictureFile(summary, name) {
  const canvas = document.createElement("canvas");
  drawPicture(canvas, summary);
  const [, base64 = ""] = canvas.toDataURL("image/png").split(",");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new File([bytes], name, { type: "image/png" });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Summary} summary
 */
export function drawPicture(canvas, { headline, occasion, lines, remarks }) {
  const linesTop = HEADER_HEIGHT + 36;
  const remarksTop = linesTop + lines.length * LINE_HEIGHT + 20;
  canvas.width = WIDTH;
  canvas.height = remarksTop + remarks.length * REMARK_HEIGHT + 40;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, WIDTH, HEADER_HEIGHT);
  write(pen, occasion, { x: MARGIN, y: 92, size: 38, colour: PAPER });
  write(pen, headline, { x: MARGIN, y: 196, size: 84, weight: 800, colour: GOLD });

  const highest = Math.max(1, ...lines.map(({ score }) => score));
  lines.forEach(({ place, player, score, seat }, index) => {
    const y = linesTop + index * LINE_HEIGHT + 56;
    write(pen, String(place), { x: MARGIN, y: y + 12, size: 42, colour: SOFT_INK });
    write(pen, player, { x: NAME_LEFT, y, size: 50, weight: 650, width: NAME_WIDTH });
    const total = { x: WIDTH - MARGIN, y: y + 20, size: 68, weight: 800, width: 150 };
    write(pen, String(score), { ...total, align: "right" });
    drawBar(pen, y + 22, 1, SUNK);
    drawBar(pen, y + 22, Math.max(0, score) / highest, seatColour(seat));
  });
  remarks.forEach((remark, index) => {
    const y = remarksTop + index * REMARK_HEIGHT + 30;
    write(pen, remark, { x: MARGIN, y, size: 32, colour: SOFT_INK });
  });
}

/**
 * Writes one line, in smaller letters if it would not fit its width.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {{x: number, y: number, size: number, weight?: number, colour?: string, width?: number,
 *   align?: CanvasTextAlign}} style
 */
function write(pen, text, style) {
  const { x, y, size, weight = 400, colour = INK, width = WIDTH - 2 * MARGIN } = style;
  const font = (/** @type {number} */ pixels) =>
    `${weight} ${pixels}px ui-rounded, system-ui, sans-serif`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, width / pen.measureText(text).width));
  pen.fillStyle = colour;
  pen.textAlign = style.align ?? "left";
  pen.fillText(text, x, y);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} top
 * @param {number} share Of the full width.
 * @param {string} colour
 */
function drawBar(pen, top, share, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(NAME_LEFT, top, NAME_WIDTH * share, 16, 8);
  pen.fill();
}

/**
 * Returns the colour that the page's styles give to a seat.
 * @param {number} seat
 */
function seatColour(seat) {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.dataset.seat = String(seat % 10);
  const colour = getComputedStyle(probe).getPropertyValue("--seat");
  probe.remove();
  return colour;
}
