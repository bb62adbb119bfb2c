// The page's words in the player's language. `make words` collects the English from the calls of
// `say`, `sayIn` and `plural`, so it must be literal, and outside any template string.

import { read, write } from "../store/storage.js";
import { redraw } from "./redraw.js";

/**
 * @typedef {Record<string, string | number>} Facts
 * @typedef {{plurals: number[], messages: Record<string, string[]>}} Catalogue
 */

const ENGLISH = "en";
const LANGUAGE_KEY = "referee.language";
const RETRY_MS = 5000;

/** @type {{aliases: Record<string, string>, catalogues: Record<string, Catalogue>}} */
let words = { aliases: {}, catalogues: {} };

/** Loads the translations. If that fails, the page works in English until a retry succeeds. */
export async function loadWords() {
  try {
    const response = await fetch(new URL("../../words.json", import.meta.url));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    words = await response.json();
    redraw();
  } catch (error) {
    console.warn(error);
    setTimeout(loadWords, RETRY_MS);
  }
}

export function languages() {
  return [ENGLISH, ...Object.keys(words.catalogues)];
}

/** Returns the language chosen on the page, or else the browser's first that the page has. */
export function language() {
  const wanted = [read(LANGUAGE_KEY) ?? "", ...navigator.languages].map((tag) => {
    const [code = ""] = tag.toLowerCase().split("-");
    return words.aliases[code] ?? code;
  });
  return wanted.find((code) => languages().includes(code)) ?? ENGLISH;
}

/** @param {string} code */
export function chooseLanguage(code) {
  write(LANGUAGE_KEY, code);
}

/**
 * Translates a message, and fills in its `{placeholders}` from `facts`.
 * @param {string} english
 * @param {Facts} [facts]
 */
export function say(english, facts = {}) {
  return fillIn(catalogue()?.messages[english]?.[0] ?? english, facts);
}

/**
 * Like `say`, for an English text that needs different translations in different places.
 * @param {string} context
 * @param {string} english
 * @param {Facts} [facts]
 */
export function sayIn(context, english, facts = {}) {
  return fillIn(catalogue()?.messages[`${context}\u0004${english}`]?.[0] ?? english, facts);
}

/**
 * Like `say`, in the singular or plural that goes with `count`. It also fills in `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Facts} [facts]
 */
export function plural(one, many, count, facts = {}) {
  const size = Math.abs(count);
  // The catalogue lists the form for 0 to 199, and larger counts follow their last two digits.
  const form = catalogue()?.plurals[size < 100 ? size : 100 + (size % 100)] ?? 0;
  const text = catalogue()?.messages[one]?.[form] ?? (count === 1 ? one : many);
  return fillIn(text, { ...facts, count });
}

function catalogue() {
  return words.catalogues[language()];
}

/**
 * @param {string} text
 * @param {Facts} facts
 */
function fillIn(text, facts) {
  return text.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}

/**
 * Joins items as a sentence would: "Ann, Bob and Cat".
 * @param {(string | number)[]} items
 */
export function listing(items) {
  const code = language();
  return new Intl.ListFormat(code === ENGLISH ? "en-GB" : code).format(items.map(String));
}

/** @param {number} number */
export function decimal(number) {
  return number.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** @param {number} share */
export function percent(share) {
  return share.toLocaleString(language(), { style: "percent" });
}

/** @param {Date} date */
export function day(date) {
  const regional = navigator.languages.find((tag) => RegExp(`^${language()}-[A-Z]{2}$`).test(tag));
  return date.toLocaleDateString(regional ?? language(), { dateStyle: "medium" });
}
