// Real catalogues, and a made-up language: English with a padding after each message, which shows where it came from.

import { readdirSync, readFileSync } from "node:fs";
import { speak } from "./page.js";
import { SITE } from "./server.js";

const read = (file) => readFileSync(file, "utf8");
const escape = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** Each message of a PO file: its context, its English forms and its translated ones. */
function messages(file) {
  const message = (entry) => {
    const fields = (name) =>
      [...entry.matchAll(new RegExp(`^${name}\\S* ((?:".*"\\s*)+)`, "gm"))].map(([, lines]) =>
        lines.match(/".*"/g).reduce((text, line) => text + JSON.parse(line), ""),
      );
    return { context: fields("msgctxt")[0], english: fields("msgid"), forms: fields("msgstr") };
  };
  const entries = read(file).split(/\n\s*\n/);
  return entries.map(message).filter(({ english }) => english[0]);
}

/** Turns an English message into a language's own, and a pattern into that of the first message that it finds. */
export function translator(code) {
  const all = messages(`languages/${code}/messages.po`);
  const plain = all.filter(({ context }) => !context);
  return (name) => {
    if (typeof name === "string")
      return [...plain, ...all].find(({ english }) => english[0] === name)?.forms[0] ?? name;
    const forms = plain.find(({ english }) => name.test(english[0]))?.forms;
    return forms ? new RegExp(forms.map((form) => `^${escape(form).replace(/\\\{\w+\\\}/g, ".+")}`).join("|")) : name;
  };
}

const PADDING = "(?: ¤+)*";
const padding = (text) => "¤".repeat(Math.max(1, Math.round(text.length * 0.25))).replace(/¤{1,5}/g, " $&");
/** Each line, before any space or table border that ends it. */
const pad = (text) => text.replace(/.*[^\s|]/g, (line) => line + padding(line));
/** The app reads the rest, and does not just show them. */
const template = () =>
  messages("languages/messages.pot").filter(({ context = "" }) => !/^(script|column|whether)/.test(context));

/** Has the page open in the made-up language. */
export async function speakPadded(page, site) {
  const entry = ({ context, english }) => [(context ? `${context}\x04` : "") + english[0], english.map(pad)];
  const catalogue = Object.fromEntries(template().map(entry));
  const html = read(`${SITE}/index.html`).replace(/name="languages" content="/, "$&xx/messages.json ");
  await page.route("**/languages/xx/messages.json", (route) => route.fulfill({ json: catalogue }));
  await page.route(site.url, (route) => route.fulfill({ body: html, contentType: "text/html" }));
  await page.addInitScript(() => localStorage.setItem("one-sitting:language", "xx"));
  speak(page, (name) => {
    const source = name.source ?? `^${escape(name)}$`;
    const padded = source.replace(/[ ,:]|\$$/g, `${PADDING}$&`).replace(/\.$/, `${PADDING} [^¤]`);
    // An English scenario's entry opens with the name of its language.
    return new RegExp(padded.replace(/^\^/, "^(?:English · )?"));
  });
  await page.goto(site.url);
}

/** Run in the page: each block of visible text, and each label that is shown or read out. */
export function shownTexts() {
  const blocks = new Map();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    let block = walker.currentNode.parentElement;
    if (block.closest("textarea") || !(block.closest("select") ?? block).checkVisibility()) continue;
    if (block.matches(".piece text") && block.textContent.length <= 2) continue; // The number or letter on a base.
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    blocks.set(block, (blocks.get(block) ?? "") + walker.currentNode.data);
  }
  const labels = ["aria-label", "placeholder", "title", "alt"].flatMap((name) =>
    [...document.querySelectorAll(`body [${name}]`)].map((element) => [element, element.getAttribute(name)]),
  );
  return [...blocks, ...labels].map(([element, text]) => [`${element.localName}.${element.classList}`, text]);
}

/** Dates, and the "and" of a list, come from the browser, which takes the made-up language for English. */
const DATE = /\w{3} \d+, \d{4}, [\d:]+ [ap]m/g;
/** After a hidden enemy's name, in place of a number. */
const BASE_LETTER = /(?<=\p{Ll}) [A-Z](?=$|,| ·| ¤)/gu;
const simple = (text) => text.toLowerCase().replace(/[*`]/g, "").replace(/[‘’]/g, "'").replace(/\s+/g, " ");
const words = (text) => ` ${(simple(text).match(/\p{L}+/gu) ?? []).join(" ")} `;

/** Makes a function that gives the parts of a text that are not a padded message, game text, or in `typed`. */
export function strayFinder(typed) {
  const files = readdirSync("scripts", { recursive: true }).filter((name) => name.includes("."));
  const game = [...files.map((name) => `scripts/${name}`), "src/one_by_one/host/general.md"].map(read).join("\n");
  // A subject's tag is English in every script.
  const tags = read("src/one_by_one/script/subjects.txt").match(/(?<=^en: )[^,]+/gm);
  const known = words([game.replaceAll("\\n", " "), ...tags, ...typed].join(" "));
  const pieces = (text) =>
    simple(text)
      .split(/\{[\w ]+\}/)
      .map((piece) => piece.trim());
  const unmarked = (line) => line.replace(/^\s*(#+|-|>|\d+\.) /, "");
  const sentences = [
    ...template().flatMap(({ english }) => english.flatMap((form) => pad(form).split(/\n+/))),
    ...game.split(/[\n"|.:?!]/).filter((sentence) => /\{\w+\}/.test(sentence)),
  ].map((line) => pieces(unmarked(line)));
  return (shown) => {
    const text = simple(shown.replace(BASE_LETTER, "")).replace(DATE, "");
    const found = sentences.filter((pieces) => pieces.every((piece) => text.includes(piece))).flat();
    const whole = (piece) => new RegExp(escape(piece).replace(/^\w/, "\\b$&").replace(/\w$/, "$&\\b"), "g");
    return found
      .filter((piece) => /\p{L}/u.test(piece))
      .sort((a, b) => b.length - a.length)
      .reduce((rest, piece) => rest.replace(whole(piece), "¤"), text)
      .split(/\bd\d+| and |[^\p{L}' -]/u)
      .filter((part) => /\p{L}{2}/u.test(part) && !known.includes(words(part)))
      .map((part) => part.trim());
  };
}
