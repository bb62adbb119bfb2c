// Picking the cards of a row, of a player's turn, and of a hand.

import { changeTurn } from "../round/moves.js";
import { cardsOf, sceneOf } from "../round/replay.js";
import { cardCount } from "../rules/terms.js";
import { pileHeap } from "../score/pile.js";
import { isJunior } from "../store/records.js";
import { cardName } from "../ui/card.js";
import { closeDialog } from "../ui/dialog.js";
import { openPicker } from "../ui/picker.js";
import { listing, plural, say } from "../ui/words.js";
import { startPlayback } from "./playback.js";

/** @import {Card, Play, State} from "../referee/types.js" */
/** @import {Scene} from "../round/replay.js" */
/** @import {Heap, Picking} from "../ui/picker.js" */

/**
 * @param {string} key The game's.
 * @param {(scene: Scene) => Picking | null} describe
 */
export function pickAtTable(key, describe) {
  openPicker(key, (game) => {
    const scene = sceneOf(game);
    // Another tab may have handed the cards to the referee meanwhile.
    return scene && !scene.turn.placed ? describe(scene) : null;
  });
}

/**
 * @param {string} key
 * @param {number} index
 */
export function pickRow(key, index) {
  pickAtTable(key, ({ game, state, turn, index: turnIndex }) => {
    if (turnIndex > 0) return null;
    const { midRound } = game.table;
    const empty = state.rows.flatMap((row, other) =>
      row.length > 0 || other === index ? [] : [other],
    );
    // Where rows may stay empty, moving on does not come round to them again.
    const next = empty.find((other) => other > index) ?? (midRound ? undefined : empty[0]);
    const moveOn = () => (next === undefined ? closeDialog() : pickRow(key, next));
    const rows = state.rows.map((row, other) => (other === index ? [] : row));
    return {
      title: say("Row {number}", { number: index + 1 }),
      hint: midRound
        ? say("Tap its cards from left to right.")
        : say("Tap the card that starts it."),
      picked: state.rows[index] ?? [],
      elsewhere: [...heapsOf({ ...state, rows }), ...turn.plays.map(playHeap)],
      change: (cards, added) => {
        // A new starter replaces the old one, unless it is its twin.
        const row = midRound ? cards : cards.filter((card) => card === cards.at(-1));
        game.change(({ table }) => {
          table.rows = Object.assign([...state.rows], { [index]: row });
        });
        if (added && !midRound) moveOn();
      },
      onward: midRound && next !== undefined && moveOn,
    };
  });
}

/**
 * @param {string} key
 * @param {string} player
 */
export function pickPlay(key, player) {
  pickAtTable(key, (scene) => {
    const { game, state, turn, index, capabilities } = scene;
    const due = capabilities.cardsPerTurn;
    const isAlone = isJunior(game.record);
    const othersOf = (/** @type {Play[]} */ plays) =>
      plays.filter((play) => !isAlone && play.player !== player);
    const previous = othersOf(turn.plays).at(-1)?.player;
    const waiting = playersToReveal(scene).filter((name) => name !== player);
    const seatOf = (/** @type {string} */ name) => game.record.players.indexOf(name);
    const next = waiting.find((name) => seatOf(name) > seatOf(player)) ?? waiting[0];
    return {
      title: plural("{player}'s card", "{player}'s cards", due, { player }),
      // The picker moves on by itself, so it confirms the tap that brought it here.
      hint: previous
        ? playedBy(previous, cardsOf(turn.plays, previous))
        : plural("Tap the card revealed.", "Tap the {count} cards revealed.", due),
      picked: cardsOf(turn.plays, player),
      elsewhere: [...heapsOf(state), ...othersOf(turn.plays).map(playHeap)],
      change: (cards, added) => {
        changeTurn(game, index, (entered) => {
          const own = cards.slice(-due).map((card) => ({ player, card }));
          entered.plays = [...othersOf(entered.plays), ...own];
        });
        if (!added || cards.length < due) return;
        if (isAlone) placeTheCards(scene);
        if (isAlone || next === undefined) closeDialog();
        else pickPlay(key, next);
      },
    };
  });
}

/**
 * @param {string} player
 * @param {Card[]} cards
 */
export function playedBy(player, cards) {
  return say("{player}: {cards}", { player, cards: listing(cards.map(cardName)) });
}

/** @param {Scene} scene */
export function placeTheCards({ game, index }) {
  startPlayback();
  scrollTo(0, 0); // The rows are what there is to watch.
  changeTurn(game, index, (turn) => Object.assign(turn, { placed: true }));
}

/** @param {string} key */
export function pickHand(key) {
  pickAtTable(key, (scene) => {
    const { player, cards, played } = handOf(scene);
    return {
      title: say("{player}'s hand", { player }),
      hint: cards.length > 0 ? cardCount(cards.length) : say("Tap every card still in the hand."),
      picked: cards,
      elsewhere: heapsOf(scene.state),
      change: (held) =>
        scene.game.change(({ table }) => {
          table.hands[table.advised] = [...held, ...played];
        }),
    };
  });
}

/**
 * The hand entered for advice. It shrinks as its owner plays, and is whole again in an earlier turn.
 * @param {Scene} scene
 */
export function handOf({ game: { record, table }, index }) {
  const player = record.players[table.advised] ?? "";
  const played = table.turns.slice(0, index).flatMap(({ plays }) => cardsOf(plays, player));
  const cards = [...(table.hands[table.advised] ?? [])].sort((a, b) => a - b);
  for (const card of played.map(Number)) {
    if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
  }
  return { player, played, cards };
}

/**
 * Those whose cards are still to be entered. In Junior it is one player's turn.
 * @param {Scene} scene
 */
export function playersToReveal({ game, turn, capabilities, earlier }) {
  const { players } = game.record;
  const movers = isJunior(game.record)
    ? [earlier.at(-1)?.next_player ?? players[0] ?? ""]
    : players;
  return movers.filter((name) => cardsOf(turn.plays, name).length < capabilities.cardsPerTurn);
}

/**
 * Every card on the table or in a pile.
 * @param {State} state
 * @returns {Heap[]}
 */
export function heapsOf({ rows, taken, x_rows }) {
  /** @type {(cards: Card[], index: number) => Heap} */
  const rowHeap = (cards, index) => ({
    cards,
    where: (card) => say("The {card} lies in row {number}.", { card, number: index + 1 }),
  });
  /** @type {(entry: [string, number[]]) => Heap} */
  const xRowHeap = ([player, cards]) => ({
    cards,
    where: (card) => say("The {card} lies in {player}'s X row.", { card, player }),
  });
  return [
    ...rows.map(rowHeap),
    ...Object.entries(taken ?? {}).map(([player, cards]) => pileHeap(player, cards)),
    ...Object.entries(x_rows ?? {}).map(xRowHeap),
  ];
}

/**
 * @param {Play} play
 * @returns {Heap}
 */
function playHeap({ player, card }) {
  return {
    cards: [card],
    where: (card) => say("{player} has revealed the {card}.", { card, player }),
  };
}
