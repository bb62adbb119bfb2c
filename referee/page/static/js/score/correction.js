// Opening, leaving and removing a round that is on the sheet.

import { draftOf, forgetTurns, showCorrection } from "../round/entries.js";
import { canReopen, removeRound, reopen, tableIsEmpty } from "../round/moves.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { focusOn } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { say } from "../ui/words.js";

/** @import {OpenGame} from "../store/games.js" */

/**
 * @param {OpenGame} game
 * @param {number | null} index Null to correct none.
 * @param {number} [seat] Whose points are wrong.
 */
export function correct(game, index, seat) {
  const { correcting } = game;
  const isDropped =
    correcting !== null &&
    correcting !== index &&
    draftOf(game, correcting).some((entry) => entry !== null);
  game.change(
    (stored) => showCorrection(stored, index),
    isDropped && say("The change to round {number} was not saved.", { number: correcting + 1 }),
  );
  if (index !== null) focusOn(seat === undefined ? "entry-title" : `points-${seat}`);
}

/**
 * @param {OpenGame} game
 * @param {number} index
 * @param {Record<string, number | null> | undefined} counted What the turns come to.
 */
export function turnsHint(game, index, counted) {
  const forget = () =>
    game.change(
      (stored) => forgetTurns(stored, index, counted ?? {}),
      say("The turns of round {number} are forgotten. Its points stay.", { number: index + 1 }),
    );
  const toTable = () => {
    game.change((stored) => reopen(stored, index));
    correct(game, null);
    goTo("turn");
  };
  const isOpen = game.table.round === index;
  const isTaken = !isOpen && !tableIsEmpty(game);
  return h(
    "div.hint",
    {},
    h("p", {}, say("This round has recorded turns, and points that contradict them do not count.")),
    isTaken && h("p", {}, say("Its turns can be corrected when the table is free.")),
    h(
      "div.spread",
      {},
      (isOpen || canReopen(game, index)) &&
        button(say("Correct a turn"), toTable, { class: "link" }),
      counted && button(say("Forget the turns"), forget, { class: "link" }),
    ),
  );
}

/**
 * @param {OpenGame} game
 * @param {number} index
 */
export function removeButton(game, index) {
  const remove = () =>
    game.change(
      // Another tab may have removed it already.
      (stored) => stored.correcting === index && removeRound(stored, index),
      say("Round {number} is removed.", { number: index + 1 }),
    );
  return button(say("Remove this round"), remove, { class: "link danger" });
}
