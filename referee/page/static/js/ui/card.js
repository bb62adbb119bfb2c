// Our drawing of a card.

import { bullheadsOf } from "../referee/questions.js";
import { h } from "./dom.js";
import { count } from "./words.js";

/** @import {Attributes} from "./dom.js" */
/** @import {Card} from "../referee/types.js" */

const WIDTH = 50;
const HEIGHT = 70;
const HEAD = 11;
const HEADS_IN_A_LINE = 4;

/**
 * @param {Card} card
 * @param {Attributes} [attributes]
 */
export function cardFace(card, attributes = {}) {
  const label = { role: "img", "aria-label": cardLabel(card), ...attributes };
  if (typeof card !== "number") {
    const animals = card.map((animal) => h("span", {}, animal.replaceAll("_", " ")));
    return h("span.animals", label, animals);
  }
  const bullheads = bullheadsOf(card);
  return h(
    "svg.card",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "data-bullheads": bullheads, ...label },
    h("rect.paper", { width: WIDTH, height: HEIGHT, rx: 6 }),
    h("rect.frame", { x: 2.5, y: 2.5, width: WIDTH - 5, height: HEIGHT - 5, rx: 4 }),
    h("text", { x: WIDTH / 2, y: 33, class: card > 99 && "long" }, card),
    heads(bullheads),
  );
}

/** @param {Card} card */
export function cardLabel(card) {
  if (typeof card !== "number") return card.join(" and ");
  const bullheads = bullheadsOf(card);
  return bullheads ? `${card}, ${count(bullheads, "bullhead")}` : String(card);
}

/** @param {number} number */
function heads(number) {
  const lines =
    number > HEADS_IN_A_LINE ? [Math.ceil(number / 2), Math.floor(number / 2)] : [number];
  // A few heads have room to be larger.
  const size = Math.min(18, Math.max(HEAD, 38 / number));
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
