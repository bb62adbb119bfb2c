// A choice that a turn waits for. A row is chosen on the table; anything else by the referee's own
// words for it, so that a new kind of choice needs nothing new here.

import { isPartialRow } from "../round/dispute.js";
import { changeTurn } from "../round/table.js";
import { amount, cardCount, countsCards } from "../rules/terms.js";
import { h } from "../ui/dom.js";
import { button, icon, unseen } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { lookBackAt } from "./playback.js";

/** @import {Card, Choice, Pending, Turn, Way} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */
/** @import {Attributes} from "../ui/dom.js" */

/**
 * Returns the caption that asks for a choice, and the buttons over the rows that answer it.
 * @param {Scene} scene
 * @param {Pending} pending
 * @param {Turn["notes"]} notes
 * @param {Choice[]} choices Those already made in this turn.
 */
export function question({ game, index }, pending, notes, choices) {
  const { kind, options } = pending;
  const choose = (/** @type {Pending["options"][number]} */ { choice }) => {
    lookBackAt(null);
    changeTurn(game, index, (entered) => {
      if (entered.placed) entered.choices = [...choices, choice];
    });
  };

  /** @param {number} row */
  const rowButton = (row) => {
    const option = kind === "row" && options.find(({ choice }) => choice.row === row);
    if (!option) return null;
    const attributes = { "data-next": option === options[0], onclick: () => choose(option) };
    // The cost of a row is not known while only its last card is.
    const cost = isPartialRow(game.table, row - 1) ? null : option;
    return rowOffer(game.record, row, cost, attributes);
  };

  const buttons = options.map((option) =>
    button(option.text, () => choose(option), { "data-next": option === options[0] }),
  );
  const caption = [
    h("p", {}, h("strong", {}, pending.text), " ", kind === "row" && say("Tap a row.")),
    kind !== "row" && h("div.options", {}, buttons),
    notes.map(({ message }) => h("p", {}, message)),
  ];
  return { caption, rowButton };
}

/**
 * Returns the button that lies over a row which can be chosen, with what that row costs.
 * @param {Way} way
 * @param {number} row
 * @param {{taken: Card[], points: number} | null} option Null if the cost is not known.
 * @param {Attributes} attributes
 */
export function rowOffer(way, row, option, attributes) {
  const { label, tag } = option ? describeOffer(way, row, option) : describeUnknownCost(row);
  return h(
    "button.row-button.offer",
    { type: "button", ...attributes },
    unseen(label),
    h("span.row-tag", { "aria-hidden": true }, tag),
  );
}

/** @param {number} number */
function describeUnknownCost(number) {
  const tag = [h("small", {}, say("Take")), h("b", {}, "?")];
  return { label: say("Take row {number}", { number }), tag };
}

/**
 * Returns a row offer's spoken label, and the content of its visible tag.
 * @param {Way} way
 * @param {number} number
 * @param {{taken: Card[], points: number}} option
 */
function describeOffer(way, number, { taken, points }) {
  if (taken.length === 0) {
    const tag = [h("small", {}, say("Row")), h("b", {}, number)];
    return { label: say("Join row {number}", { number }), tag };
  }
  // Cards that cost nothing now may cost later, so they are not offered as free.
  const [cost, unit, figure] =
    points === 0
      ? [cardCount(taken.length), "cards", taken.length]
      : [amount(way, points), countsCards(way) ? "cards" : "bull", points];
  return {
    label: say("Take row {number}: {cost}", { number, cost }),
    tag: [h("small", {}, say("Take")), h("b", {}, icon(unit), figure)],
  };
}
