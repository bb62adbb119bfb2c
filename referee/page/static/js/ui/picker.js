// The card picker: the deck in lines of ten, each card offered as often as it is still free.

import { cardFace, cardLabel } from "./card.js";
import { closeDialog, dialogTitle } from "./dialog.js";
import { h, withText } from "./dom.js";
import { button } from "./parts.js";
import { focusOn, redraw } from "./redraw.js";

/** @import {Content} from "./dom.js" */
/** @import {DeckCard} from "../referee/types.js" */

/**
 * @typedef {object} Picking
 * @property {string} title
 * @property {Content} hint
 * @property {DeckCard[] | undefined} deck Undefined until the referee has listed it.
 * @property {number[]} picked
 * @property {number[]} elsewhere Cards that lie somewhere else, and so cannot be picked.
 * @property {(cards: number[], added: boolean) => void} change
 * @property {Content} [onward] A button that moves on to the next thing to pick.
 */

const COLUMNS = 10;
const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["ArrowUp", -COLUMNS],
  ["ArrowDown", COLUMNS],
]);

// The deck is one tab stop; the arrow keys move within it.
let cursor = 0;
let typed = "";
let refusal = "";

/** @param {Picking} picking */
export function picker(picking) {
  const { title, hint, deck, picked, change, onward } = picking;
  const putBack = picked.map((card) =>
    h(
      "button.card-button",
      {
        type: "button",
        "aria-label": `Put back the ${card}`,
        key: card,
        mounted: (/** @type {Element} */ element) => element.scrollIntoView({ block: "nearest" }),
        onclick: () => change(without(picked, [card]), false),
      },
      cardFace(card),
    ),
  );
  return h(
    "div.dialog-body.picker",
    { mounted: forgetTyping },
    h(
      "div.picker-head",
      {},
      h("div", {}, dialogTitle(title), h("p.hint", { role: "status" }, refusal || hint)),
      h("div.picked", {}, putBack),
    ),
    deck ? deckGrid(picking, deck) : h("p.hint", {}, "Waiting for the referee to list the deck…"),
    h(
      "div.buttons",
      {},
      numberField(picking),
      onward,
      button("Done", closeDialog, { key: "done", class: "primary" }),
    ),
  );
}

/**
 * The cards that remain when each of the others is taken away once.
 * @param {number[]} cards
 * @param {number[]} others
 */
export function without(cards, others) {
  const rest = [...cards];
  for (const card of others) {
    if (rest.includes(card)) rest.splice(rest.lastIndexOf(card), 1);
  }
  return rest;
}

function forgetTyping() {
  typed = refusal = "";
  redraw();
}

/**
 * @param {Picking} picking
 * @param {DeckCard} entry
 */
function copiesOf({ picked, elsewhere }, { card, copies }) {
  const held = picked.filter((other) => other === card).length;
  return { held, free: copies - held - elsewhere.filter((other) => other === card).length };
}

/**
 * A tap takes one more copy, or puts the card back when there is none left to take.
 * @param {Picking} picking
 * @param {DeckCard} entry
 */
function tap(picking, entry) {
  const { held, free } = copiesOf(picking, entry);
  const others = picking.picked.filter((card) => card !== entry.card);
  refusal = "";
  if (free > 0) picking.change([...picking.picked, entry.card], true);
  else if (held > 0) picking.change(others, false);
  else refusal = `The ${entry.card} is already somewhere else.`;
  redraw();
}

/**
 * @param {Picking} picking
 * @param {DeckCard[]} deck
 */
function deckGrid(picking, deck) {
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
        tap(picking, entry);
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
  return h("div.deck", { role: "group", "aria-label": "The deck", onkeydown }, cards);
}

/** @param {Picking} picking */
function numberField(picking) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const entry = picking.deck?.find(({ card }) => card === Number(typed));
    if (entry) tap(picking, entry);
    else if (typed) refusal = `This deck has no ${typed}.`;
    typed = "";
    redraw();
  };
  const input = h("input", {
    "aria-label": "Type a card's number, then press Enter",
    placeholder: "or type",
    autocomplete: "off",
    value: typed,
    oninput: withText((text) => {
      typed = text;
    }),
  });
  return h("form.by-number", { onsubmit }, input);
}
