// The pictures in the classic game's rules. The page only lays the cards out: what each is worth,
// and what happens when it is played, comes from the referee.

import { capabilitiesOf, fullDeck } from "../referee/capabilities.js";
import { resolveTurn } from "../referee/questions.js";
import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { tableRows } from "../ui/rows.js";
import { listing, say } from "../ui/words.js";

const CLASSIC = { game: "classic" };
const PLAYER = "Kim";
const ROWS = [[8, 17], [23, 26, 30, 31, 44], [52], [70, 85]];
// A group of more cards than this is not worth listing.
const MAX_CARDS_LISTED = 10;

/** Draw a line for each number of bullheads that a card can have, with the cards that have it. */
export function bullheadTable() {
  const deck = fullDeck() ?? [];
  const counts = [...new Set(deck.map(({ bullheads }) => bullheads))].sort((a, b) => b - a);
  const lines = counts.map((count) => {
    const cards = deck.filter(({ bullheads }) => bullheads === count).map(({ card }) => card);
    const which = cards.length > MAX_CARDS_LISTED ? say("all other cards") : listing(cards);
    const sample = cardFace(cards[0] ?? 0, { "aria-hidden": true });
    return h("tr", {}, h("td", {}, h("div", {}, sample, h("span", {}, which))), h("td", {}, count));
  });
  const titles = [say("Cards"), say("Bullheads")].map((title) => h("th", { scope: "col" }, title));
  return h("table.bullhead-table", {}, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, lines));
}

/** Draw three different cards played on the same table. */
export function examples() {
  return [
    example(say("Example: a card joins a row"), 68),
    example(say("Example: the sixth card"), 47),
    example(say("Example: a card that is too low"), 4, 3),
  ];
}

/**
 * Draw the table before the card, the referee's account of the turn, and the table after it.
 * @param {string} title
 * @param {number} card
 * @param {number} [chosenRow] The row that the player chooses, if they have to.
 */
function example(title, card, chosenRow) {
  const plays = [{ player: PLAYER, card }];
  const choices = chosenRow ? [{ player: PLAYER, row: chosenRow }] : [];
  const { answer } = resolveTurn(CLASSIC, { rows: ROWS }, { plays, choices });
  const step = answer?.steps[0];
  if (!step) return null;
  const marked = [step.row];
  const before = { rows: ROWS, marked };
  const after = {
    rows: answer.state.rows,
    marked,
    cardAttributes: (/** @type {unknown} */ shown) => ({ class: shown === card && "arrived" }),
  };
  return h(
    "div.example",
    { key: title },
    h("h4", {}, title),
    h("div.example-card", {}, cardFace(card), h("p", {}, step.text)),
    h("div.before-and-after", {}, figure(say("Before"), before), figure(say("After"), after)),
  );
}

/**
 * @param {string} caption
 * @param {import("../ui/rows.js").Layout} layout
 */
function figure(caption, layout) {
  const table = tableRows(caption, layout, capabilitiesOf(CLASSIC));
  return h("figure", {}, h("figcaption", {}, caption), table);
}
