// Picking cards for a pile, a row, a turn or a hand. Every tap is stored at once, so that closing
// the picker in any way keeps it; only Cancel puts back what was there.

import { changeAsOffered, isAtSameRound } from "../round/guard.js";
import { withoutEdit } from "../store/edits.js";
import { gameAt } from "../store/games.js";
import { isJunior } from "../store/records.js";
import { animalPad } from "./animals.js";
import { cardFace, cardName } from "./card.js";
import { deckPad } from "./deck.js";
import { closeDialog, dialogTitle, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { bringIntoView, button } from "./parts.js";
import { say } from "./words.js";

/** @import {Card, GameRecord} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Content} from "./dom.js" */

/**
 * Cards that cannot be picked because they lie somewhere else. `where` says so about one of them.
 * @typedef {{cards: Card[], where: (card: number) => string}} CardGroup
 */

/**
 * What is being picked.
 * @typedef {object} Picking
 * @property {string} title
 * @property {string} hint
 * @property {string[]} [players] Those who play the round, on whom the deck may depend.
 * @property {Card[]} picked
 * @property {CardGroup[]} elsewhere
 * @property {(cards: any[], added: boolean) => void} change
 * @property {(() => void) | false} [onward] Moves on to the next thing to pick.
 * @property {() => void} [done] What Done does, where it does more than close the picker.
 */

/**
 * A pad is what cards are picked from: the deck, or Junior's animals. `commit` adds a card that
 * has been typed or put together but not yet added, and returns false if it cannot be.
 * @typedef {{cards: Content, field?: Content, refusal?: string, commit: () => boolean}} Pad
 * @typedef {(record: GameRecord, picking: Picking) => Pad} PadView
 */

/**
 * Opens the picker in the dialog.
 * @param {string} key The game's storage key.
 * @param {(game: OpenGame) => Picking | null} describe Called at every redraw; null closes it.
 */
export function openPicker(key, describe) {
  const offered = gameAt(key);
  if (!offered) return;
  const padView = isJunior(offered.record) ? animalPad() : deckPad();
  /**
   * The game before and after each of this picker's taps, the latest first.
   * @type {{before: unknown, after: unknown}[]}
   */
  const edits = [];
  const cancel = () => {
    changeAsOffered(offered, (stored) => {
      for (const edit of edits) Object.assign(stored, withoutEdit(stored, edit));
    });
    closeDialog();
  };
  openDialog(() => {
    const game = gameAt(key);
    const described = game && isAtSameRound(offered, game) && describe(game);
    if (!described) return null;
    /** @type {Picking["change"]} */
    const change = (cards, added) => {
      const before = gameAt(key);
      if (!before || !isAtSameRound(offered, before)) return cancel();
      described.change(cards, added);
      edits.unshift({ before, after: gameAt(key) });
    };
    const picking = { ...described, change };
    const record = { ...game.record, players: picking.players ?? game.record.players };
    return picker(picking, padView(record, picking), cancel);
  });
}

/**
 * @param {Picking} picking
 * @param {Pad} pad
 * @param {() => void} cancel
 */
function picker({ title, hint, picked, change, onward, done = closeDialog }, pad, cancel) {
  const putBack = picked.map((card, index) => {
    const others = picked.filter((_, other) => other !== index);
    const attributes = {
      type: "button",
      "aria-label": say("Put back: {card}", { card: cardName(card) }),
      key: String(card),
      mounted: bringIntoView,
      onclick: () => change(others, false),
    };
    return h("button.card-button", attributes, cardFace(card));
  });
  const status = h(
    "p.hint",
    { role: "status", class: pad.refusal && "refusal" },
    pad.refusal || hint,
  );
  return h(
    "div.dialog-body.picker",
    {},
    h("div.picker-head", {}, dialogTitle(title), status, h("div.picked", {}, putBack)),
    pad.cards,
    h(
      "div.buttons",
      {},
      pad.field,
      button(say("Cancel"), cancel, { key: "cancel" }),
      onward && button(say("Next"), () => pad.commit() && onward(), { key: "next" }),
      button(say("Done"), () => pad.commit() && done(), { key: "done", class: "primary" }),
    ),
  );
}
