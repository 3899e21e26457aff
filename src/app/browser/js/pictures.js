// Maps' pictures, which are too large for localStorage. Each is in IndexedDB once, under the name that `picture.rs`
// gives it, for as long as any stored text has that name in it.

import { createStore, del, get, keys, set } from "idb-keyval";

const NAME = /picture-[0-9a-f]{16}/g;
const store = createStore("one-sitting", "pictures");

/** Those that there was no room for. @type {Map<string, BufferSource>} */
const unstored = new Map();
/** @type {Map<string, Promise<string | undefined>>} */
const addresses = new Map();
/** Each lets go of a picture that this page may yet store a text for, as an editor's Undo would. @type {(() => void)[]} */
const holds = [];

/** @param {string} name */
const hold = (name) =>
  new Promise((held) => {
    const untilLetGo = () => new Promise((letGo) => held(holds.push(() => letGo(true))));
    // Plain http has no locks.
    (navigator.locks?.request(name, { mode: "shared" }, untilLetGo) ?? Promise.reject()).catch(held);
  });

/** @param {string} name */
async function read(name) {
  const bytes = unstored.get(name) ?? (await (async () => get(name, store))().catch(() => undefined));
  return bytes && new Blob([bytes], { type: "image/jpeg" });
}

/** @param {Blob | Uint8Array<ArrayBuffer>} file @param {number} mostBytes Resolves to a JPEG, unless it is damaged. */
export function shrink(file, mostBytes) {
  const worker = new Worker(new URL("shrink.js", import.meta.url));
  return new Promise((done) => {
    worker.onmessage = ({ data }) => done(data);
    worker.onerror = (event) => done(event.preventDefault());
    worker.postMessage([new Blob([file]), mostBytes]);
  }).finally(() => worker.terminate());
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes @param {number} most False if only this tab has it. */
export async function keep(name, bytes, most) {
  await hold(name);
  if (!(await addresses.get(name))) addresses.delete(name);
  try {
    const kept = await keys(store);
    if (kept.includes(name)) return true;
    if (kept.length >= most) throw new RangeError(name);
    // A private window in Safari cannot store a Blob.
    await set(name, bytes.buffer, store);
    return true;
  } catch {
    unstored.set(name, bytes);
    return false;
  }
}

/** @param {string} name Resolves to an address for an `img`, unless it is missing. */
export function address(name) {
  const found = hold(name).then(async () => {
    const blob = !(await known) && (await read(name));
    return blob ? URL.createObjectURL(blob) : known;
  });
  const known = addresses.get(name);
  addresses.set(name, found);
  return found;
}

/** Prints once every picture on the page can be seen. */
export async function print() {
  if (addresses.size) {
    await Promise.all(addresses.values());
    await new Promise(requestAnimationFrame);
    await Promise.allSettled([...document.images].map((image) => image.decode()));
  }
  window.print();
}

/** @param {Blob} blob @returns {Promise<string>} */
const base64 = (blob) =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split(",")[1]);
    reader.readAsDataURL(blob);
  });

/** @param {string} text */
export const hasPictures = (text) => text.search(NAME) >= 0;

/** @param {string} text The parts of its file, which has each picture after the first use of its name. */
export async function packed(text) {
  const [parts, seen] = [/** @type {string[]} */ ([]), new Set()];
  let from = 0;
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const blob = !seen.has(name) && (await read(name));
    seen.add(name);
    if (blob) parts.push(text.slice(from, (from = index + name.length)), ":", await base64(blob));
  }
  return [...parts, text.slice(from)];
}

/** Drafts, deleted things and what waits for room all count. */
const inUse = () =>
  new Set([localStorage, sessionStorage].flatMap(Object.values).flatMap((text) => text.match(NAME) ?? []));

/** The page has gone, and with it all that it had not stored. */
export const letGo = () => holds.splice(0).forEach((letGo) => letGo());

/** Frees those that nothing uses, in any tab. */
export async function sweep() {
  try {
    const names = /** @type {string[]} */ (await keys(store));
    const used = names.length ? inUse() : new Set();
    for (const name of names.filter((name) => !used.has(name))) {
      const free = (/** @type {unknown} */ lock) => lock && !inUse().has(name) && del(name, store);
      await navigator.locks?.request(name, { ifAvailable: true }, free);
      // With no locks, only a page that has shown no picture knows that it needs none.
      if (!navigator.locks) await free(!addresses.size);
    }
  } catch {
    // Storage is blocked, and so holds none.
  }
}
