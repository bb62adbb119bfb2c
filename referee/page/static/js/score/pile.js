// Tapping the cards of a pile, and of a hand where that counts too, for the referee to count.
// `index` is the round being corrected, or null for the one in progress.

import { capabilitiesOf } from "../referee/capabilities.js";
import { cardPoints } from "../referee/questions.js";
import {
  cardsIn,
  draftOf,
  entriesOf,
  isAbsent,
  setEntry,
  withEnteringPlayers,
} from "../round/entries.js";
import { amount, cardCount } from "../rules/terms.js";
import { gameAt } from "../store/games.js";
import { openPicker } from "../ui/picker.js";
import { say } from "../ui/words.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {Entry, Held} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * @param {string} key The game's.
 * @param {number | null} index
 * @param {number} seat
 */
export function pickPile(key, index, seat) {
  const opened = gameAt(key);
  if (!opened) return;
  const typed = typedEntry(opened, index, seat);
  openPicker(key, (game) => {
    const { record, player, held, hasCards, others, enter, pickNext } = counting(game, index, seat);
    const { countsHands, hasXRows } = capabilitiesOf(record) ?? {};
    const prompt = hasXRows
      ? say("Tap every card in the X pile.")
      : say("Tap every card that was taken.");
    const pickHand = () => {
      // Merely passing through leaves typed points alone.
      if (hasCards) enter({ ...held, hand: held.hand ?? [] });
      pickLastHand(key, index, seat, typed);
    };
    const change = (/** @type {number[]} */ pile) =>
      enter(unlessEmptied(countsHands ? { ...held, pile } : pile, typed));
    return {
      title: say("{player}'s pile", { player }),
      hint: held.pile.length > 0 ? tally(record, player, held) : prompt,
      players: record.players,
      picked: held.pile,
      elsewhere: [...others, handHeap(player, held.hand)],
      change,
      onward: countsHands ? pickHand : pickNext,
    };
  });
}

/**
 * @param {string} key
 * @param {number | null} index
 * @param {number} seat
 * @param {Entry | undefined} typed
 */
function pickLastHand(key, index, seat, typed) {
  openPicker(key, (game) => {
    const { record, player, held, others, enter, pickNext } = counting(game, index, seat);
    return {
      title: say("{player}'s hand", { player }),
      hint: held.hand?.length
        ? tally(record, player, held)
        : say("Tap every card still in the hand."),
      players: record.players,
      picked: held.hand ?? [],
      elsewhere: [...others, pileHeap(player, held.pile)],
      change: (hand) => enter(unlessEmptied({ ...held, hand }, typed)),
      onward: pickNext,
    };
  });
}

/**
 * Returns the draft entry that picking cards would replace, or undefined if it has cards already.
 * @param {OpenGame} game
 * @param {number | null} index
 * @param {number} seat
 */
function typedEntry(game, index, seat) {
  if (cardsIn(entriesOf(game, index)[seat])) return undefined;
  return draftOf(game, index)[seat] ?? null;
}

/**
 * Returns the picked cards, or what was typed before if every card has been put back again.
 * @param {Entry} picked
 * @param {Entry | undefined} typed
 */
function unlessEmptied(picked, typed) {
  const held = cardsIn(picked);
  const isEmpty = !held?.pile.length && !held?.hand?.length;
  return isEmpty && typed !== undefined ? typed : picked;
}

/**
 * Returns what both pickers need: one player's cards so far, and where the others' lie.
 * @param {OpenGame} game
 * @param {number | null} index
 * @param {number} seat
 */
function counting(game, index, seat) {
  const { players } = game.record;
  const entries = entriesOf(game, index);
  const cards = entries.map(cardsIn);
  const nextSeat = entries.findIndex((entry, other) => other > seat && !isAbsent(entry));
  return {
    record: withEnteringPlayers(game.record, entries),
    player: players[seat] ?? "",
    held: cards[seat] ?? { pile: [], hand: null },
    hasCards: Boolean(cards[seat]),
    others: players.flatMap((name, other) => {
      const held = other !== seat && cards[other];
      return held ? [pileHeap(name, held.pile), handHeap(name, held.hand)] : [];
    }),
    enter: (/** @type {Entry} */ entry) =>
      game.change((stored) => setEntry(stored, index, seat, entry)),
    pickNext: nextSeat >= 0 && (() => pickPile(game.key, index, nextSeat)),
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
 * Returns a line such as "3 cards: 13 bullheads".
 * @param {GameRecord} record
 * @param {string} player
 * @param {Held} held
 */
function tally(record, player, held) {
  const points = cardPoints(record, player, { ...held, hand: held.hand ?? [] });
  const cards = cardCount(held.pile.length + (held.hand?.length ?? 0));
  if (points === null) return say("{cards}: too many points for one round", { cards });
  return say("{cards}: {points}", {
    cards,
    points: points === undefined ? "…" : amount(record, points),
  });
}
