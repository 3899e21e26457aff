// The language that the page is in: which it should be, its messages, and what Intl knows of it.
// It needs no wasm, so that the splash and the crash page are translated too.

import { fetchTexts } from "./files.js";

/** Each translation's files, such as "de/messages.json". `tools/list-languages` puts them in the page. */
export const files = () => document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "";

/** @param {string} tag */
const primary = (tag) => tag.replace(/-.*/, "");

/** @type {Map<string, string[]>} */
let messages = new Map();
/** Slow to make, so none is made until it is needed. */
let intl = formats("en");

export const current = () => document.documentElement.lang;

/** The one that was chosen here, or else the first of the browser's that we have. */
export function preferred() {
  const isOurs = (/** @type {string} */ code) => code === "en" || ` ${files()}`.includes(` ${code}/messages.json`);
  let chosen = null;
  try {
    chosen = localStorage.getItem("one-sitting:language");
  } catch {
    // Storage is blocked, and the browser's language will do.
  }
  return [chosen ?? "", ...navigator.languages.map(primary)].find(isOurs) ?? "en";
}

/** @param {string} code */
export async function load(code) {
  const [json = "{}"] = code === "en" ? [] : await fetchTexts([`languages/${code}/messages.json`]);
  [messages, intl] = [new Map(Object.entries(JSON.parse(json))), formats(code)];
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-words]")) {
    const english = element.getAttribute("data-words") || (element.textContent ?? "").trim();
    element.setAttribute("data-words", english);
    element.textContent = messages.get(english)?.[0] ?? english;
  }
}

/** As `translate::set` takes it. */
export const catalogue = () => [...messages].map(([key, forms]) => `${[key, ...forms].join("\0")}\x01`).join("");

/** @template T @param {() => T} make */
function lazy(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/** @param {string} code */
function formats(code) {
  const regional = navigator.languages.find((tag) => primary(tag) === code) ?? code;
  return {
    plurals: lazy(() => new Intl.PluralRules(code)),
    // Our English is British, with no comma before "and".
    lists: lazy(() => new Intl.ListFormat(code === "en" ? "en-GB" : code)),
    dates: lazy(() => new Intl.DateTimeFormat(regional, { dateStyle: "medium", timeStyle: "short" })),
    names: lazy(() => new Intl.DisplayNames(code, { type: "language" })),
  };
}

/** Makes them in a quiet moment, and not at the tap that first needs one. */
export const prepare = () => Object.values(intl).forEach((make) => setTimeout(make));

/** A catalogue has a form for each kind of number that the language has, in this order. @param {number} count */
export function pluralForm(count) {
  const { pluralCategories } = intl.plurals().resolvedOptions();
  const kinds = ["zero", "one", "two", "few", "many", "other"];
  return kinds.filter((kind) => pluralCategories.some((own) => own === kind)).indexOf(intl.plurals().select(count));
}

/** @param {string[]} items */
export const list = (items) => intl.lists().format(items);

/** @param {number} milliseconds */
export const dateWords = (milliseconds) => (milliseconds < 8e15 ? intl.dates().format(milliseconds) : "");

/** In the page's language. @param {string} code */
export const name = (code) => intl.names().of(code) ?? code;
