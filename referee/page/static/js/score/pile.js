// Tapping the cards of a pile, for the referee to count.

import { deckOf, pilePoints } from "../referee/questions.js";
import { gameAt } from "../store/games.js";
import { openDialog } from "../ui/dialog.js";
import { button } from "../ui/parts.js";
import { picker } from "../ui/picker.js";
import { count, unitOf } from "../ui/words.js";
import { entriesOf, setEntry } from "./rounds.js";

/** @import {GameRecord} from "../referee/types.js" */

/**
 * @param {string} key The game's.
 * @param {number | null} index The round being corrected, or null for the coming one.
 * @param {number} seat
 */
export function pickPile(key, index, seat) {
  openDialog(() => {
    const game = gameAt(key);
    if (!game) return null;
    const { record } = game;
    const player = record.players[seat] ?? "";
    const entries = entriesOf(game, index);
    const piles = entries.map((entry) => (Array.isArray(entry) ? entry : []));
    const pile = piles[seat] ?? [];
    const setPile = (/** @type {number[]} */ cards) =>
      game.change((stored) => setEntry(stored, index, seat, cards));
    const next = () => pickPile(key, index, seat + 1);
    return picker({
      title: `${player}'s pile`,
      hint: pile.length > 0 ? tally(record, player, pile) : "Tap every card that was taken.",
      deck: deckOf(record),
      picked: pile,
      elsewhere: piles.filter((_, other) => other !== seat).flat(),
      change: setPile,
      onward: seat + 1 < record.players.length && button("Next player", next),
    });
  });
}

/**
 * @param {GameRecord} record
 * @param {string} player
 * @param {number[]} pile
 */
function tally(record, player, pile) {
  const points = pilePoints(record, player, pile);
  const cards = count(pile.length, "card");
  if (points === null) return `${cards}: more than one round can give`;
  return `${cards}: ${points === undefined ? "…" : count(points, unitOf(record.rules))}`;
}
