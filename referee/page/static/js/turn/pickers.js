// Picking the cards of a row, of a player's turn, and of a hand.

import { isDispute, isPartialRow } from "../round/dispute.js";
import { cardsOf, sceneOf } from "../round/replay.js";
import { changeTurn } from "../round/table.js";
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
/** @import {EnteredTurn} from "../store/format.js" */
/** @import {CardGroup, Picking} from "../ui/picker.js" */

/**
 * Opens a picker about the turn that is showing, for as long as its cards are not placed.
 * @param {string} key The game's.
 * @param {(scene: Scene) => Picking | null} describe
 */
export function pickAtTable(key, describe) {
  openPicker(key, (game) => {
    const scene = sceneOf(game);
    // Another tab may have handed the cards to the referee meanwhile.
    const picking = scene && !scene.turn.placed && describe(scene);
    return picking ? { ...picking, players: scene.players } : null;
  });
}

/**
 * Picks a row's cards. Where one card is enough, the picker moves on by itself.
 * @param {string} key
 * @param {number} index
 */
export function pickRow(key, index) {
  pickAtTable(key, (scene) => {
    const { game, state, turn } = scene;
    if (scene.index > 0) return null;
    const isLastCardOnly = isPartialRow(game.table, index);
    const isOneCard = isLastCardOnly || !game.table.midRound;
    const empty = state.rows.flatMap((row, other) =>
      row.length > 0 || other === index ? [] : [other],
    );
    // Where rows may stay empty, moving on does not come round to them again.
    const next = empty.find((other) => other > index) ?? (isOneCard ? empty[0] : undefined);
    const [firstPlayer] = scene.players;
    const goesOnToCard = isLastCardOnly && turn.plays.length === 0;
    const moveOn = () => {
      if (next !== undefined) pickRow(key, next);
      else if (goesOnToCard && firstPlayer) pickPlay(key, firstPlayer);
      else closeDialog();
    };
    const oneCardHint = isLastCardOnly
      ? say("Tap only its last card.")
      : say("Tap the card that starts it.");
    const rows = state.rows.map((row, other) => (other === index ? [] : row));
    return {
      title: say("Row {number}", { number: index + 1 }),
      hint: isOneCard ? oneCardHint : say("Tap its cards from left to right."),
      picked: state.rows[index] ?? [],
      elsewhere: [...cardGroupsOf({ ...state, rows }), ...turn.plays.map(playHeap)],
      change: (cards, added) => {
        // A single card replaces the old one, unless it is its twin.
        const row = isOneCard ? cards.filter((card) => card === cards.at(-1)) : cards;
        game.change(({ table }) => {
          table.rows = Object.assign([...state.rows], { [index]: row });
        });
        if (added && isOneCard) moveOn();
      },
      onward: !isOneCard && next !== undefined && moveOn,
    };
  });
}

/**
 * Picks the cards that a player reveals, and moves on to the next player.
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
      title:
        isDispute(game) && !previous
          ? plural("The card in dispute", "The cards in dispute", due)
          : plural("{player}'s card", "{player}'s cards", due, { player }),
      // The picker moves on by itself, so it confirms the tap that brought it here.
      hint: previous
        ? playedBy(previous, cardsOf(turn.plays, previous))
        : plural("Tap the card revealed.", "Tap the {count} cards revealed.", due),
      picked: cardsOf(turn.plays, player),
      elsewhere: [...cardGroupsOf(state), ...othersOf(turn.plays).map(playHeap)],
      change: (cards, added) => {
        changeTurn(game, index, (entered) => {
          const own = cards.slice(-due).map((card) => ({ player, card }));
          entered.plays = [...othersOf(entered.plays), ...own];
          forgetAnswers(entered);
        });
        if (!added || cards.length < due) return;
        const settlesAtOnce =
          isAlone || (isDispute(game) && capabilities.specialCards.length === 0);
        if (settlesAtOnce) placeTheCards(scene);
        if (isAlone || isDispute(game) || next === undefined) closeDialog();
        else pickPlay(key, next);
      },
    };
  });
}

/**
 * Returns a line such as "Ann: 14".
 * @param {string} player
 * @param {Card[]} cards
 */
export function playedBy(player, cards) {
  return say("{player}: {cards}", { player, cards: listing(cards.map(cardName)) });
}

/**
 * Hands the revealed cards to the referee, and starts showing where they go.
 * @param {Scene} scene
 */
export function placeTheCards({ game, index }) {
  startPlayback();
  scrollTo(0, 0); // The rows are what there is to watch.
  changeTurn(game, index, (turn) => {
    forgetAnswers(turn);
    turn.placed = true;
  });
}

/**
 * Drops a turn's answers to the referee's questions, so that they are asked again. A special card
 * stays, because it is entered with the revealed cards.
 * @param {EnteredTurn} turn
 */
function forgetAnswers(turn) {
  turn.choices = turn.choices.filter(({ special }) => special);
}

/** @param {string} key */
export function pickHand(key) {
  pickAtTable(key, (scene) => {
    const { player, seat, cards, played } = handOf(scene);
    return {
      title: say("{player}'s hand", { player }),
      hint: cards.length > 0 ? cardCount(cards.length) : say("Tap every card still in the hand."),
      picked: cards,
      elsewhere: cardGroupsOf(scene.state),
      change: (held) =>
        scene.game.change(({ table }) => {
          table.hands[seat] = [...held, ...played];
        }),
    };
  });
}

/**
 * Returns the hand entered for advice, without the cards that its owner played in earlier turns.
 * @param {Scene} scene
 */
export function handOf({ game: { record, table }, players, index }) {
  const player = players.find((name) => name === record.players[table.advised]) ?? players[0] ?? "";
  const seat = record.players.indexOf(player);
  const played = table.turns.slice(0, index).flatMap(({ plays }) => cardsOf(plays, player));
  const cards = [...(table.hands[seat] ?? [])].sort((a, b) => a - b);
  for (const card of played.map(Number)) {
    if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
  }
  return { player, seat, played, cards };
}

/**
 * Lists those whose cards are still to be entered. In Junior it is one player's turn.
 * @param {Scene} scene
 */
export function playersToReveal({ game, players, turn, capabilities, earlier }) {
  const movers = isJunior(game.record)
    ? [earlier.at(-1)?.next_player ?? players[0] ?? ""]
    : players;
  return movers.filter((name) => cardsOf(turn.plays, name).length < capabilities.cardsPerTurn);
}

/**
 * Lists where cards lie on the table or in a pile, so that a picker does not offer them again.
 * @param {State} state
 * @returns {CardGroup[]}
 */
export function cardGroupsOf({ rows, taken, x_rows }) {
  /** @type {(cards: Card[], index: number) => CardGroup} */
  const rowHeap = (cards, index) => ({
    cards,
    where: (card) => say("The {card} lies in row {number}.", { card, number: index + 1 }),
  });
  /** @type {(entry: [string, number[]]) => CardGroup} */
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
 * @returns {CardGroup}
 */
export function playHeap({ player, card }) {
  return {
    cards: [card],
    where: (card) => say("{player} has revealed the {card}.", { card, player }),
  };
}
