// Files, to and from the user and from the site.

import { isIpad, isOnHomeScreen } from "./device.js";
import { packed } from "./pictures.js";

const picker = Object.assign(document.createElement("input"), { type: "file" });

/** Firefox for Android shares links, and no files. */
export const canShareFiles = () =>
  Boolean(navigator.canShare?.({ files: [new File(["."], "poster.png", { type: "image/png" })] }));

/** @param {File} file Resolves to whether it left the app. */
export const shareFile = (file) =>
  navigator.share({ files: [file] }).then(
    () => true,
    () => false,
  );

/** With any pictures that it names. @param {string} name @param {string} text */
export const saveText = async (name, text) => saveFile(new File(await packed(text), name, { type: "text/plain" }));

/** @param {File} file Resolves to whether it left the app. */
export async function saveFile(file) {
  // A download saves nothing in an iPad's Home Screen app. Its share sheet has Save to Files.
  if (isIpad() && isOnHomeScreen() && canShareFiles()) return shareFile(file);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

/**
 * It has no type filter, which would grey files out on an iPad.
 * @param {(file: File) => void} done
 */
export function pickFile(done) {
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && done(picker.files[0]);
  picker.click();
}

/** @param {File} file @param {number} most */
export const readBytes = async (file, most) => new Uint8Array(await file.slice(0, most).arrayBuffer());

/** @param {string[]} paths */
export function fetchTexts(paths) {
  const text = (/** @type {Response} */ response) => (response.ok ? response.text() : Promise.reject(response));
  return Promise.all(paths.map((path) => fetch(path).then(text)));
}
