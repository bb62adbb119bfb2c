// Tapping the cards of a pile, for the referee to count.

import { pilePoints } from "../referee/questions.js";
import { entriesOf, setEntry } from "../round/entries.js";
import { amount, cardCount } from "../rules/terms.js";
import { openPicker } from "../ui/picker.js";
import { say } from "../ui/words.js";

/** @import {GameRecord} from "../referee/types.js" */

/**
 * @param {string} key The game's.
 * @param {number | null} index The round being corrected, or null for the one in progress.
 * @param {number} seat
 */
export function pickPile(key, index, seat) {
  openPicker(key, (game) => {
    const { record } = game;
    const player = record.players[seat] ?? "";
    const piles = entriesOf(game, index).map((entry) => (Array.isArray(entry) ? entry : []));
    const pile = piles[seat] ?? [];
    const heaps = record.players.map((name, other) => pileHeap(name, piles[other] ?? []));
    return {
      title: say("{player}'s pile", { player }),
      hint: pile.length > 0 ? tally(record, player, pile) : say("Tap every card that was taken."),
      picked: pile,
      elsewhere: heaps.filter((_, other) => other !== seat),
      change: (cards) => game.change((stored) => setEntry(stored, index, seat, cards)),
      onward: seat + 1 < record.players.length && (() => pickPile(key, index, seat + 1)),
    };
  });
}

/**
 * @param {string} player
 * @param {number[]} cards
 */
export function pileHeap(player, cards) {
  const where = (/** @type {number} */ card) =>
    say("The {card} is in {player}'s pile.", { card, player });
  return { cards, where };
}

/**
 * @param {GameRecord} record
 * @param {string} player
 * @param {number[]} pile
 */
function tally(record, player, pile) {
  const points = pilePoints(record, player, pile);
  const cards = cardCount(pile.length);
  if (points === null) return say("{cards}: more than one round can give", { cards });
  return say("{cards}: {points}", {
    cards,
    points: points === undefined ? "…" : amount(record, points),
  });
}
