// The picker's pad for number cards: the deck in lines of ten, and a field to type a number in.
// A card can be picked as long as a copy of it lies nowhere else.

import { deckOf } from "../referee/questions.js";
import { cardFace, cardLabel } from "./card.js";
import { h, withText } from "./dom.js";
import { focusOn, redraw } from "./redraw.js";
import { say } from "./words.js";

/** @import {DeckCard} from "../referee/types.js" */
/** @import {PadView, Picking} from "./picker.js" */

const COLUMNS = 10;
const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["ArrowUp", -COLUMNS],
  ["ArrowDown", COLUMNS],
]);

// The deck is one tab stop; the arrow keys move within it.
let cursor = 0;

/** @returns {PadView} */
export function deckPad() {
  let typed = "";
  let refusal = "";
  return (record, picking) => {
    const deck = deckOf(record);

    /** @param {DeckCard} entry */
    const tap = (entry) => {
      refusal = toggleCard(picking, entry);
      redraw();
    };

    const commit = () => {
      const text = typed.normalize("NFKC").trim();
      if (!text) return true;
      const entry = deck?.find(({ card }) => card === Number(text));
      if (!deck) refusal = waitingMessage();
      else if (!entry) refusal = say("This deck has no {card}.", { card: text });
      else refusal = isFullyPicked(picking, entry) ? "" : toggleCard(picking, entry);
      if (deck) typed = "";
      redraw();
      return !refusal;
    };

    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      commit();
    };
    const input = h("input", {
      "aria-label": say("Type a card's number"),
      placeholder: "123",
      autocomplete: "off",
      value: typed,
      oninput: withText((text) => {
        typed = text;
      }),
    });
    return {
      cards: deck ? grid(picking, deck, tap) : h("p.hint", {}, waitingMessage()),
      field: h("form.by-number", { onsubmit }, input),
      refusal,
      commit,
    };
  };
}

function waitingMessage() {
  return say("Waiting for the referee…");
}

/**
 * Counts the copies of a card that are picked (`held`), and those that still can be (`free`).
 * @param {Picking} picking
 * @param {DeckCard} entry
 */
function copiesOf({ picked, elsewhere }, { card, copies }) {
  const held = picked.filter((other) => other === card).length;
  const gone = elsewhere.flatMap(({ cards }) => cards).filter((other) => other === card).length;
  return { held, free: copies - held - gone };
}

/**
 * Whether the card is picked, and no further copy is free.
 * @param {Picking} picking
 * @param {DeckCard} entry
 */
function isFullyPicked(picking, entry) {
  const { held, free } = copiesOf(picking, entry);
  return held > 0 && free <= 0;
}

/**
 * Picks one more copy of a card, or puts it back if every copy is already picked.
 * @param {Picking} picking
 * @param {DeckCard} entry
 * @returns {string} Where the card lies, if it cannot be picked; otherwise "".
 */
function toggleCard(picking, entry) {
  const { picked, elsewhere, change } = picking;
  const { card } = entry;
  const others = picked.filter((other) => other !== card);
  if (isFullyPicked(picking, entry)) change(others, false);
  else if (copiesOf(picking, entry).free > 0) change([...picked, card], true);
  else return elsewhere.find(({ cards }) => cards.includes(card))?.where(card) ?? "";
  return "";
}

/**
 * @param {Picking} picking
 * @param {DeckCard[]} deck
 * @param {(entry: DeckCard) => void} tap
 */
function grid(picking, deck, tap) {
  const stop = Math.min(cursor, deck.length - 1);
  const cards = deck.map((entry, index) => {
    const { held, free } = copiesOf(picking, entry);
    const attributes = {
      type: "button",
      id: `deck-${index}`,
      tabindex: index === stop ? 0 : -1,
      "aria-label": cardLabel(entry.card),
      "aria-pressed": held > 0,
      "aria-disabled": held === 0 && free <= 0,
      "data-twice": held > 1,
      "--column": ((entry.card - 1) % COLUMNS) + 1,
      onclick: () => {
        cursor = index;
        tap(entry);
      },
    };
    return h("button.card-button", attributes, cardFace(entry.card));
  });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = ARROWS.get(event.key);
    if (!step) return;
    event.preventDefault();
    if (deck[stop + step]) cursor = stop + step;
    focusOn(`deck-${cursor}`);
  };
  return h("div.deck", { role: "group", "aria-label": say("The deck"), onkeydown }, cards);
}
