// A choice that a turn waits for. A row is chosen on the table; anything else by the referee's own
// words for it, so that a new kind of choice needs nothing new here.

import { changeTurn } from "../round/moves.js";
import { amount, cardCount, countsCards } from "../rules/terms.js";
import { h } from "../ui/dom.js";
import { button, icon, unseen } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { lookBackAt } from "./playback.js";

/** @import {Card, Pending, Turn, Way} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */
/** @import {Attributes} from "../ui/dom.js" */

/**
 * @param {Scene} scene
 * @param {Pending} pending
 * @param {Turn["notes"]} notes
 */
export function question({ game, index, turn }, pending, notes) {
  const { kind, options } = pending;
  const choose = (/** @type {Pending["options"][number]} */ { choice }) => {
    lookBackAt(null);
    changeTurn(game, index, (entered) => {
      if (entered.placed) entered.choices = [...turn.choices, choice];
    });
  };

  /** @param {number} row */
  const rowButton = (row) => {
    const option = kind === "row" && options.find(({ choice }) => choice.row === row);
    if (!option) return null;
    const attributes = { "data-next": option === options[0], onclick: () => choose(option) };
    return rowOffer(game.record, row, option, attributes);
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
 * @param {{taken: Card[], points: number}} option
 * @param {Attributes} attributes
 */
export function rowOffer(way, row, option, attributes) {
  const { label, tag } = offer(way, row, option);
  return h(
    "button.row-button.offer",
    { type: "button", ...attributes },
    unseen(label),
    h("span.row-tag", { "aria-hidden": true }, tag),
  );
}

/**
 * @param {Way} way
 * @param {number} number
 * @param {{taken: Card[], points: number}} option
 */
function offer(way, number, { taken, points }) {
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
