// Drawing and naming a card: a number with its bullheads, or Junior's animals.

import { animalNamed, bullheadsOf } from "../referee/capabilities.js";
import { h } from "./dom.js";
import { listing, plural } from "./words.js";

/** @import {Attributes} from "./dom.js" */
/** @import {Card} from "../referee/types.js" */

const WIDTH = 50;
const HEIGHT = 70;
const MIN_HEAD_SIZE = 11;
const MAX_HEADS_IN_A_LINE = 4;

const PICTURES = new Map([
  ["pony", "🐴"],
  ["goat", "🐐"],
  ["rabbit", "🐰"],
  ["duck", "🦆"],
  ["chicken", "🐔"],
  ["mouse", "🐭"],
  ["zebu", "🐂"],
  ["holstein", "🐄"],
  ["water_buffalo", "🐃"],
  ["wagyu", "🐂"],
  ["bison", "🦬"],
  ["galloway", "🐮"],
]);

/**
 * Draws a card, as wide as the element that it is put in.
 * @param {Card} card
 * @param {Attributes} [attributes]
 */
export function cardFace(card, attributes = {}) {
  const label = { role: "img", "aria-label": cardLabel(card), ...attributes };
  if (typeof card !== "number") return h("span.card.animals", label, card.map(animalBand));
  const bullheads = bullheadsOf(card);
  return h(
    "svg.card",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "data-bullheads": bullheads, ...label },
    h("rect.paper", { width: WIDTH, height: HEIGHT, rx: 6 }),
    h("rect.frame", { x: 2.5, y: 2.5, width: WIDTH - 5, height: HEIGHT - 5, rx: 4 }),
    h("text", { x: WIDTH / 2, y: 33, class: card > 99 && "long" }, card),
    bullheadIcons(bullheads),
  );
}

/**
 * Returns what a screen reader says for a card, such as "55, 7 bullheads".
 * @param {Card} card
 */
export function cardLabel(card) {
  const bullheads = typeof card === "number" && bullheadsOf(card);
  if (!bullheads) return cardName(card);
  return [card, plural("{count} bullhead", "{count} bullheads", bullheads)].join(", ");
}

/**
 * Returns a card's name for use in a sentence, such as "55" or "goat and duck".
 * @param {Card} card
 */
export function cardName(card) {
  if (typeof card === "number") return String(card);
  return listing(card.map((animal) => animalNamed(animal).name));
}

/**
 * Draws one animal of a Junior card. Cattle look much alike in a small picture, so each animal has
 * its name and a colour too.
 * @param {string} animal
 */
function animalBand(animal) {
  const { name, index } = animalNamed(animal);
  // U+FE0F asks for the picture in colour.
  const picture = h("span.picture", { "data-picture": PICTURES.get(animal)?.concat("\ufe0f") });
  return h("span", { "data-animal": index }, picture, h("small", {}, name));
}

/**
 * Draws a card's bullheads, centred in one line or two.
 * @param {number} count
 */
function bullheadIcons(count) {
  const lines =
    count > MAX_HEADS_IN_A_LINE ? [Math.ceil(count / 2), Math.floor(count / 2)] : [count];
  // A few heads have room to be larger.
  const size = Math.min(18, Math.max(MIN_HEAD_SIZE, 38 / count));
  const top = 52 - (lines.length * size) / 2;
  return lines.flatMap((length, line) =>
    Array.from({ length }, (_, index) =>
      h("use", {
        href: "#bull",
        x: WIDTH / 2 + (index - length / 2) * size,
        y: top + line * size,
        width: size,
        height: size,
      }),
    ),
  );
}
