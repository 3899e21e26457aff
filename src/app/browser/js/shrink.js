// A worker that decodes a picture and makes it small enough to keep, so that the page never stops.
// What it writes is the right way up, and has none of a photograph's notes, such as where it was taken.

/** An iPad's canvas is reported to hold 16.7 million. */
const MOST_PIXELS = 12e6;
const LONGEST_SIDE = 4096;

/** @param {Blob} file @param {number} mostBytes */
async function shrink(file, mostBytes) {
  const whole = await createImageBitmap(file);
  const { width, height } = whole;
  const fitting = Math.min(1, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  for (let scale = fitting; ; scale *= 0.8) {
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    // Whatever is transparent becomes the maps' paper.
    Object.assign(pen, { fillStyle: "#f1edd3", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(whole, 0, 0, canvas.width, canvas.height);
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 });
    if (jpeg.size <= mostBytes) return new Uint8Array(await jpeg.arrayBuffer());
  }
}

addEventListener("message", async ({ data: [file, mostBytes] }) => {
  postMessage(await shrink(file, mostBytes).catch(() => undefined));
});
