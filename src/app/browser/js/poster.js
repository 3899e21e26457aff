// Draws a film poster on a canvas, and keeps it as a PNG.

import { saveFile, shareFile } from "./files.js";

const [WIDTH, HEIGHT, MARGIN] = [1200, 1800, 110];

/** @type {Promise<File> | undefined} Made in advance, since a share sheet must follow its tap closely. */
let picture;

/** @typedef {CanvasRenderingContext2D} Pen */

/** A word that is wider than the poster, as in a language with no spaces, breaks between its letters.
 * @param {Pen} pen @param {string} words */
function wrapped(pen, words) {
  const fits = (/** @type {string} */ line) => pen.measureText(line.trimEnd()).width < WIDTH - 2 * MARGIN;
  const pieces = words.split(/(?<=[ -])/).flatMap((word) => (fits(word) ? word : (word.match(/\P{M}\p{M}*/gu) ?? [])));
  const lines = [""];
  for (const piece of pieces) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * Centres words in a band of the poster, as large as will fit.
 * @param {Pen} pen @param {string} words @param {string} font with # for its size
 * @param {number} size @param {number} top @param {number} height
 */
function write(pen, words, font, size, top, height) {
  pen.font = font.replace("#", `${size}px`);
  const lines = wrapped(pen, words);
  const leading = size * 1.15;
  if (lines.length * leading > height) return write(pen, words, font, size * 0.92, top, height);
  const first = top + (height - (lines.length - 1) * leading) / 2;
  lines.forEach((line, at) => pen.fillText(line, WIDTH / 2, first + at * leading, WIDTH - 2 * MARGIN));
}

/** Our emblems are paths and circles, 120 wide. @param {Pen} pen @param {string} markup */
function drawEmblem(pen, markup) {
  pen.setTransform(5.5, 0, 0, 5.5, (WIDTH - 120 * 5.5) / 2, 150);
  pen.lineWidth = 1.2;
  for (const shape of new DOMParser().parseFromString(markup, "image/svg+xml").querySelectorAll("path, circle")) {
    const path = new Path2D(shape.getAttribute("d") ?? "");
    const [x, y, radius] = ["cx", "cy", "r"].map((name) => Number(shape.getAttribute(name)));
    if (radius) path.arc(x, y, radius, 0, 2 * Math.PI);
    if (shape.matches(".line")) pen.stroke(path);
    else pen.fill(path);
  }
  pen.resetTransform();
}

/** @param {HTMLCanvasElement} canvas @param {string} json */
async function paint(canvas, json) {
  /** @type {[string, string, string, string, [string, string, boolean][], string]} */
  const [name, emblem, title, tagline, cast, credit] = JSON.parse(json);
  const [bold, serif, sans] = ["600 # Fraunces, serif", "# Fraunces, serif", "# Atkinson, sans-serif"];
  const { color, backgroundColor } = getComputedStyle(canvas);
  await Promise.allSettled([bold, serif, sans].map((font) => document.fonts.load(font.replace("#", "1em"))));

  const pen = /** @type {Pen} */ (Object.assign(canvas, { width: WIDTH, height: HEIGHT }).getContext("2d"));
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth: 4, textAlign: "center" });
  pen.textBaseline = "middle";
  pen.strokeRect(40, 40, WIDTH - 80, HEIGHT - 80);
  drawEmblem(pen, emblem);
  write(pen, title, bold, 150, 520, 300);
  write(pen, tagline, serif, 46, 830, 110);

  const row = Math.min(160, 660 / cast.length);
  cast.forEach(([character, fate, lived], at) => {
    const top = 970 + (660 - row * cast.length) / 2 + at * row;
    write(pen, lived ? character : `† ${character}`, lived ? bold : serif, 60, top, row * 0.54);
    write(pen, fate, sans, 34, top + row * 0.5, row * 0.36);
  });
  write(pen, credit, sans, 28, 1660, 70);

  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File(png ? [png] : [], name, { type: "image/png" });
}

/** @param {HTMLCanvasElement} canvas @param {string} json */
export function drawPoster(canvas, json) {
  picture = paint(canvas, json);
}

/** @param {boolean} isShared */
export const savePoster = async (isShared) => picture?.then(isShared ? shareFile : saveFile);
