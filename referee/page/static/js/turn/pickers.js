// Picking the cards of a row, of a player's turn, and of a hand.

import { deckOf, mannerOf } from "../referee/questions.js";
import { gameAt } from "../store/games.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button } from "../ui/parts.js";
import { picker, without } from "../ui/picker.js";
import { count, listing } from "../ui/words.js";
import { cardsGone, cardsOf, stateNow } from "./progress.js";

/** @import {State} from "../referee/types.js" */
/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Picking} from "../ui/picker.js" */

/**
 * @param {string} key The game's.
 * @param {(game: OpenGame, state: State) => Omit<Picking, "deck"> | null} describe
 */
function pick(key, describe) {
  openDialog(() => {
    const game = gameAt(key);
    // Another tab may have handed the cards to the referee meanwhile.
    const state = game && !game.table.placing && stateNow(game).state;
    const picking = state && describe(game, state);
    return picking && picker({ ...picking, deck: deckOf(game.record) });
  });
}

/**
 * @param {string} key
 * @param {number} index
 */
export function pickRow(key, index) {
  pick(key, ({ table, change }) => {
    if (table.turns.length > 0) return null;
    const { rows, midRound, plays } = table;
    const nextEmpty = rows.findIndex((row, other) => other !== index && row.length === 0);
    const moveOn = () => (nextEmpty < 0 ? closeDialog() : pickRow(key, nextEmpty));
    return {
      title: `Row ${index + 1}`,
      hint: midRound ? "Tap its cards from left to right." : "Tap the card that starts it.",
      picked: rows[index] ?? [],
      elsewhere: [...rows.filter((_, other) => other !== index).flat(), ...plays.map(cardOf)],
      change: (cards, added) => {
        change((stored) => {
          // A new starter replaces the old one, unless it is its twin.
          const starter = cards.filter((card) => card === cards.at(-1));
          stored.table.rows[index] = midRound ? cards : starter;
        });
        if (added && !midRound) moveOn();
      },
      onward: midRound && nextEmpty >= 0 && button("Next row", moveOn),
    };
  });
}

/**
 * @param {string} key
 * @param {string} player
 */
export function pickPlay(key, player) {
  pick(key, (game, state) => {
    const { plays } = game.table;
    const due = cardsDue(game);
    const others = plays.filter((play) => play.player !== player);
    const previous = others.at(-1);
    const waiting = playersToReveal(game).filter((name) => name !== player);
    const seatOf = (/** @type {string} */ name) => game.record.players.indexOf(name);
    const next = waiting.find((name) => seatOf(name) > seatOf(player)) ?? waiting[0];
    return {
      title: `${player}'s ${due > 1 ? "cards" : "card"}`,
      // The picker moves on by itself, so it confirms the tap that brought it here.
      hint: previous
        ? `${previous.player}: ${listing(cardsOf(plays, previous.player))}`
        : `Tap the ${due > 1 ? count(due, "card") : "card"} revealed.`,
      picked: cardsOf(plays, player),
      elsewhere: [...cardsGone(state), ...others.map(cardOf)],
      change: (cards, added) => {
        game.change(({ table }) => {
          const own = cards.slice(-due).map((card) => ({ player, card }));
          table.plays = [...table.plays.filter((play) => play.player !== player), ...own];
        });
        if (!added || cards.length < due) return;
        if (next === undefined) closeDialog();
        else pickPlay(key, next);
      },
    };
  });
}

/** @param {string} key */
export function pickHand(key) {
  pick(key, (game, state) => {
    const { player, cards, played } = handOf(game);
    return {
      title: `${player}'s hand`,
      hint: cards.length > 0 ? count(cards.length, "card") : "Tap every card still in the hand.",
      picked: cards,
      elsewhere: cardsGone(state),
      change: (held) =>
        game.change(({ table }) => {
          table.hand.cards = [...held, ...played];
        }),
    };
  });
}

/**
 * The hand entered for advice. It shrinks as its owner plays, and grows back on an undo.
 * @param {Game} game
 */
export function handOf({ record, table }) {
  const player = record.players[table.hand.seat] ?? "";
  const played = table.turns.flatMap(({ plays }) => cardsOf(plays, player));
  return { player, played, cards: without(table.hand.cards, played).sort((a, b) => a - b) };
}

/** @param {Game} game */
export function cardsDue({ record }) {
  return mannerOf(record.rules)?.cardsPerTurn ?? 1;
}

/** @param {Game} game */
export function playersToReveal(game) {
  const due = cardsDue(game);
  return game.record.players.filter((name) => cardsOf(game.table.plays, name).length < due);
}

/** @param {{card: number}} play */
function cardOf({ card }) {
  return card;
}
