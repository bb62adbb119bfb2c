// The four rows, as they lie on the table.

import { cardFace } from "./card.js";
import { h } from "./dom.js";
import { icon } from "./parts.js";

/** @import {Attributes, Content} from "./dom.js" */
/** @import {Card, Marker} from "../referee/types.js" */

/**
 * @typedef {object} Layout
 * @property {Card[][]} rows
 * @property {Marker | null} [marker]
 * @property {string | null} [markerName]
 * @property {number} [length] How many places to draw in each row.
 * @property {boolean} [showsBrink] Whether to draw the place after the last, which takes the row.
 * @property {number[]} [marked] The numbers of the rows to draw attention to.
 * @property {(row: number) => Content} [action] A button that lies over a row.
 * @property {(card: Card, row: number) => Attributes} [dress] Extras for one card.
 */

// These keep cards at a size that suits a phone; a longer row wraps.
const FEWEST_PLACES = 5;
const MOST_PLACES = 10;

/**
 * @param {string} label
 * @param {Layout} layout
 */
export function tableRows(label, layout) {
  const { rows, marker, marked = [], action, dress } = layout;
  const stacked = rows.map(stacks);
  const length = layout.length ?? 0;
  const longest = Math.max(length, ...stacked.map((row) => row.length));
  const places = Math.min(Math.max(longest, FEWEST_PLACES), MOST_PLACES);
  const lines = stacked.map((row, index) => {
    const number = index + 1;
    const cards = row.map((stack) =>
      h(
        "span.place",
        { key: String(stack[0]) },
        stack.map((card) => cardFace(card, dress?.(card, number))),
      ),
    );
    const gaps = Array.from({ length: length - row.length }, () => h("span.place.empty"));
    return h(
      "div.row",
      { role: "group", "aria-label": `Row ${number}`, class: marked.includes(number) && "marked" },
      h(
        "span.row-head",
        {},
        h("span", { "aria-hidden": true }, number),
        marker?.row === number && markerBadge(marker, layout.markerName ?? "the marker"),
      ),
      cards,
      gaps,
      action?.(number) || (layout.showsBrink && h("span.place.brink", {}, icon("bull"))),
    );
  });
  return h("div.felt", { role: "group", "aria-label": label, "--places": places }, lines);
}

/**
 * The API writes a stack of twins as the same number twice.
 * @param {Card[]} row
 */
function stacks(row) {
  /** @type {Card[][]} */
  const result = [];
  for (const card of row) {
    const last = result.at(-1);
    if (last?.[0] === card) last.push(card);
    else result.push([card]);
  }
  return result;
}

/**
 * @param {Marker} marker
 * @param {string} name
 */
function markerBadge({ direction }, name) {
  const label = direction ? `${name}, heading ${direction}` : name;
  const drawing = direction ?? (name.includes("cow") ? "bull" : "flag");
  return h("span.marker", { role: "img", "aria-label": label, title: label }, icon(drawing));
}
