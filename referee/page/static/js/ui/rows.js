// The rows, as they lie on the table.

import { cardFace } from "./card.js";
import { h } from "./dom.js";
import { icon } from "./parts.js";
import { say } from "./words.js";

/** @import {Capabilities} from "../referee/capabilities.js" */
/** @import {Card, Marker} from "../referee/types.js" */
/** @import {Attributes, Content} from "./dom.js" */

/**
 * @typedef {object} Layout
 * @property {Card[][]} rows
 * @property {Marker | null} [marker]
 * @property {boolean} [showsTakingPlace] Whether to draw the place whose card takes the row.
 * @property {number[]} [marked] The numbers of the rows to draw attention to.
 * @property {(row: number) => Content} [badge] What else lies beside a row.
 * @property {(row: number) => Content} [action] A button that lies over a row.
 * @property {(card: Card, row: number) => Attributes} [cardAttributes] Added to one card.
 */

// These keep cards at a size that suits a phone; a longer row wraps.
const MIN_PLACES = 5;
const MAX_PLACES = 10;

/**
 * Draws the rows on their felt.
 * @param {string} label What a screen reader calls the table.
 * @param {Layout} layout
 * @param {Capabilities | undefined} capabilities
 */
export function tableRows(label, layout, capabilities) {
  const { rows, marker, marked = [], action, badge, cardAttributes } = layout;
  const filled = rows.map((row, index) => {
    const number = index + 1;
    const places = stacks(row).map((stack) =>
      h(
        "span.place",
        { key: String(stack[0]) },
        stack.map((card) => cardFace(card, cardAttributes?.(card, number))),
      ),
    );
    const length = capabilities?.rowLength(number) ?? 0;
    const badged = marker?.row === number && markerBadge(marker, capabilities);
    if (badged && capabilities?.markerFillsAPlace) places.push(h("span.place.cow", {}, badged));
    while (places.length < length) places.push(h("span.place.empty"));
    return { number, places, length, beside: !capabilities?.markerFillsAPlace && badged };
  });
  const lines = filled.map(({ number, places, length, beside }) => {
    const attributes = {
      role: "group",
      "aria-label": say("Row {number}", { number }),
      class: marked.includes(number) && "marked",
    };
    const head = [h("span", { "aria-hidden": true }, number), beside, badge?.(number)].flat(2);
    const brink = layout.showsTakingPlace && length > 0 && h("span.place.brink", {}, icon("bull"));
    return h(
      "div.row",
      attributes,
      h("span.row-head", {}, head),
      places,
      action?.(number) || brink,
    );
  });
  const longest = Math.max(MIN_PLACES, ...filled.map(({ places }) => places.length));
  const shape = { "--places": Math.min(longest, MAX_PLACES), "--rows": rows.length };
  return h("div.felt", { role: "group", "aria-label": label, ...shape }, lines);
}

/**
 * Groups a row's cards by the place that they lie in. Twins share one, and the API writes them as
 * the same number twice.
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
 * @param {Capabilities | undefined} capabilities
 */
function markerBadge({ direction }, capabilities) {
  const label = withDirection(capabilities?.markerName ?? "", direction);
  const drawing = direction ?? (capabilities?.markerFillsAPlace ? "bull" : "flag");
  return h("span.marker", { role: "img", "aria-label": label, title: label }, icon(drawing));
}

/**
 * Adds a marker's direction to its name, if it has one: "The marker, heading up".
 * @param {string} what
 * @param {Marker["direction"]} direction
 */
export function withDirection(what, direction) {
  if (!direction) return what;
  return direction === "up"
    ? say("{what}, heading up", { what })
    : say("{what}, heading down", { what });
}
