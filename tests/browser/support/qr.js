import jsQR from "jsqr";
import { PNG } from "pngjs";

/** What the QR code in a screenshot of the page says. */
export async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
