// The practice game and its form, stored apart from real games. docs/practice.md describes the
// format, and every later release must read it.

import { card, listOf, mapOf, maybe, number, shape, text } from "./shapes.js";
import { Shelf } from "./shelf.js";

/** @import {Match, Move} from "../practice/types.js" */
/** @import {Card, Marker, State} from "../referee/types.js" */
/** @import {Settings} from "./format.js" */

const VERSION = 1;
const STAGES = ["table", "result", "next_round"];

/**
 * @typedef {object} PracticeSetup
 * @property {string} name
 * @property {number} opponents
 * @property {string} bot Which of the referee's bots plays the other seats.
 * @property {Settings} settings
 */

/**
 * The table just before the player's latest card or pick. The playback starts from it.
 * @typedef {object} TurnStart
 * @property {number} prompt
 * @property {Card[][]} rows
 * @property {Marker | null} marker
 * @property {State["specials"]} [specials]
 * @property {State["x_rows"]} [x_rows]
 * @property {Record<string, number>} scores
 */

/**
 * A card that the player chose in this round, and what they saw then.
 * @typedef {object} Decision
 * @property {Match} match As it was before the card was played.
 * @property {number} turn
 * @property {number} card
 * @property {Card[]} hand
 * @property {Card[][]} rows
 * @property {Marker | null} marker
 */

/**
 * The latest move is stored beside the match that it was made in, and not the referee's answer to
 * it. The same request always gets the same answer, so a tap is safe before the answer has come.
 * @typedef {object} PracticeGame
 * @property {string} player
 * @property {Match} match
 * @property {Move | null} move Null until the first move.
 * @property {TurnStart | null} turnStart
 * @property {Decision[]} decisions
 * @property {"table" | "result" | "next_round"} stage What is showing, if the move ended a round.
 */

/** @typedef {{version: 1, setup: PracticeSetup, game: PracticeGame | null}} Practice */

const rows = listOf(listOf(card));
const marker = maybe(shape({ row: number }));
const rowNumbers = maybe(listOf(number));

// Only as much of a match as the page reads; the referee judges the rest.
const match = shape({
  players: listOf(text),
  rules: shape({ variants: maybe(listOf(text)) }),
  seed: number,
});

const isGame = shape({
  player: text,
  match,
  move: maybe(shape({ player: text, cards: maybe(listOf(number)), animals: maybe(listOf(text)) })),
  turnStart: maybe(
    shape({
      prompt: number,
      rows,
      marker,
      specials: maybe(shape({ stops: rowNumbers, sevens: rowNumbers })),
      x_rows: maybe(mapOf(listOf(number))),
      scores: mapOf(number),
    }),
  ),
  decisions: listOf(shape({ match, turn: number, card: number, hand: listOf(card), rows, marker })),
  stage: (value) => STAGES.includes(value),
});

const isPractice = shape({
  version: (value) => value === VERSION,
  setup: shape({
    name: text,
    opponents: (value) => Number.isInteger(value) && value > 0,
    bot: text,
    settings: shape({ variants: listOf(text), typed: mapOf(text) }),
  }),
  game: maybe((game) => isGame(game) && game.match.players.includes(game.player)),
});

/** @type {Shelf<Practice>} */
const shelf = new Shelf("practice", (stored) =>
  isPractice(stored) ? /** @type {Practice} */ (stored) : null,
);

/** @returns {Practice} */
export function currentPractice() {
  const setup = { name: "", opponents: 3, bot: "careful", settings: { variants: [], typed: {} } };
  return shelf.readable().at(-1)?.value ?? { version: VERSION, setup, game: null };
}

/** @param {(practice: Practice) => void} edit */
export function changePractice(edit) {
  if (shelf.readable().length === 0) shelf.add(currentPractice());
  const latest = shelf.readable().at(-1);
  if (latest) shelf.change(latest.key, edit);
}

export function unreadablePracticeKeys() {
  return shelf.unreadable();
}
