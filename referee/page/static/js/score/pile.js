// Tapping the cards of a pile, and of a hand where that counts too, for the referee to count.

import { capabilitiesOf } from "../referee/capabilities.js";
import { cardPoints } from "../referee/questions.js";
import { cardsIn, entriesOf, setEntry } from "../round/entries.js";
import { amount, cardCount } from "../rules/terms.js";
import { openPicker } from "../ui/picker.js";
import { say } from "../ui/words.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {Entry, Held} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * @param {string} key The game's.
 * @param {number | null} index The round being corrected, or null for the one in progress.
 * @param {number} seat
 */
export function pickPile(key, index, seat) {
  openPicker(key, (game) => {
    const { player, held, isBegun, others, enter, nextSeat } = counting(game, index, seat);
    const { countsHands, hasXRows } = capabilitiesOf(game.record) ?? {};
    const prompt = hasXRows
      ? say("Tap every card in the X pile.")
      : say("Tap every card that was taken.");
    const toHand = () => {
      // Merely passing through leaves typed points alone.
      if (isBegun) enter({ ...held, hand: held.hand ?? [] });
      pickLastHand(key, index, seat);
    };
    return {
      title: say("{player}'s pile", { player }),
      hint: held.pile.length > 0 ? tally(game.record, player, held) : prompt,
      picked: held.pile,
      elsewhere: [...others, handHeap(player, held.hand)],
      change: (pile) => enter(countsHands ? { ...held, pile } : pile),
      onward: countsHands ? toHand : nextSeat,
    };
  });
}

/**
 * @param {string} key
 * @param {number | null} index
 * @param {number} seat
 */
function pickLastHand(key, index, seat) {
  openPicker(key, (game) => {
    const { player, held, others, enter, nextSeat } = counting(game, index, seat);
    return {
      title: say("{player}'s hand", { player }),
      hint: held.hand?.length
        ? tally(game.record, player, held)
        : say("Tap every card still in the hand."),
      picked: held.hand ?? [],
      elsewhere: [...others, pileHeap(player, held.pile)],
      change: (hand) => enter({ ...held, hand }),
      onward: nextSeat,
    };
  });
}

/**
 * One player's cards so far, and where the others' lie.
 * @param {OpenGame} game
 * @param {number | null} index
 * @param {number} seat
 */
function counting(game, index, seat) {
  const { players } = game.record;
  const cards = entriesOf(game, index).map(cardsIn);
  return {
    player: players[seat] ?? "",
    held: cards[seat] ?? { pile: [], hand: null },
    isBegun: Boolean(cards[seat]),
    others: players.flatMap((name, other) => {
      const held = other !== seat && cards[other];
      return held ? [pileHeap(name, held.pile), handHeap(name, held.hand)] : [];
    }),
    enter: (/** @type {Entry} */ entry) =>
      game.change((stored) => setEntry(stored, index, seat, entry)),
    nextSeat: seat + 1 < players.length && (() => pickPile(game.key, index, seat + 1)),
  };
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
 * @param {string} player
 * @param {number[] | null} cards
 */
function handHeap(player, cards) {
  const where = (/** @type {number} */ card) =>
    say("The {card} is in {player}'s hand.", { card, player });
  return { cards: cards ?? [], where };
}

/**
 * @param {GameRecord} record
 * @param {string} player
 * @param {Held} held
 */
function tally(record, player, held) {
  const points = cardPoints(record, player, { ...held, hand: held.hand ?? [] });
  const cards = cardCount(held.pile.length + (held.hand?.length ?? 0));
  if (points === null) return say("{cards}: more than one round can give", { cards });
  return say("{cards}: {points}", {
    cards,
    points: points === undefined ? "…" : amount(record, points),
  });
}
