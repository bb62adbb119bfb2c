// Works out what the table shows at this moment, from the referee's answer and the playback.

import { entryFor } from "../referee/types.js";
import { playback, tableAfter } from "../turn/playback.js";
import { startsTurn } from "./match.js";

/** @import {Capabilities} from "../referee/capabilities.js" */
/** @import {Card, State, Way} from "../referee/types.js" */
/** @import {PracticeGame} from "../store/practice.js" */
/** @import {Match, MatchAnswer, MatchStep, MoveOption, PublicView} from "./types.js" */

/**
 * "waiting" is for the referee's answer, "placing" while the steps are played back, "choosing"
 * when the player may move, and "ended" after the last card of a round.
 * @typedef {"waiting" | "placing" | "choosing" | "ended"} Phase
 */

/**
 * @typedef {object} Scene
 * @property {PracticeGame} game
 * @property {Way} way
 * @property {Capabilities} capabilities
 * @property {Match} match As the referee last returned it.
 * @property {PublicView} view
 * @property {Phase} phase
 * @property {boolean} isLastTurn Whether the table shows how a round ended. The answer may then
 *   hold the next deal, which must not show yet.
 * @property {MatchStep[]} steps All since the player's latest card.
 * @property {MatchStep[]} told Those that the playback has reached.
 * @property {MatchStep[]} placed Those on the table: fewer, while the player looks back.
 * @property {Pick<State, "rows" | "marker" | "specials" | "x_rows">} table
 * @property {Card[]} hand
 * @property {string[]} specialCards
 * @property {MoveOption[]} options
 */

/**
 * The hand as it was last drawn. The answer's own may be a new deal, or hold cards from a take,
 * which must not show before the playback has got there.
 * @type {Card[] | undefined}
 */
let drawnHand;

/** @param {PracticeGame} game */
export function wayOf({ match }) {
  return { game: match.game, rules: match.rules };
}

/**
 * @param {PracticeGame} game
 * @param {{answer: MatchAnswer, isWaiting?: boolean}} reply
 * @param {Capabilities} capabilities
 * @returns {Scene}
 */
export function sceneOf(game, { answer, isWaiting }, capabilities) {
  const view = answer.public;
  const own = entryFor(answer.private, game.player);
  const isNewTurn = isWaiting && game.move && startsTurn(game.move);
  const steps = isNewTurn || game.stage === "next_round" ? [] : view.steps;
  const { shown, onTable } = playback(steps);
  const placed = steps.slice(0, onTable);

  /** @type {Phase} */
  let phase = "choosing";
  if (isWaiting) phase = "waiting";
  else if (onTable < steps.length) phase = "placing";
  else if (view.game_over || (view.round_ended && game.stage !== "next_round")) phase = "ended";

  // In Junior's basic game nobody has a hand, and the card to play lies face up.
  const isTurnedUp = own?.options[0]?.move.animals && own.hand.length === 0;
  const held = isTurnedUp ? view.face_up : (own?.hand ?? []);
  if (isNewTurn) drawnHand = without(held, cardsPlayed(game));
  else if (phase === "choosing") drawnHand = held;
  else if (phase === "ended") drawnHand = [];
  const isLastTurn = phase === "ended" || (phase === "placing" && Boolean(view.round_ended));

  return {
    game,
    way: wayOf(game),
    capabilities,
    match: answer.match,
    view,
    phase,
    isLastTurn,
    steps,
    told: steps.slice(0, shown),
    placed,
    table: tableIn(phase, game, view, placed),
    hand: drawnHand ?? held,
    specialCards: isLastTurn ? [] : (own?.special_cards ?? []),
    options: phase === "choosing" ? (own?.options ?? []) : [],
  };
}

/**
 * Returns the cards that the player's latest move played, if it played any.
 * @param {PracticeGame} game
 * @returns {Card[]}
 */
export function cardsPlayed({ move }) {
  return move?.animals ? [move.animals] : (move?.cards ?? []);
}

/**
 * Removes one copy of each of `cards`.
 * @param {Card[]} hand
 * @param {Card[]} cards
 */
function without(hand, cards) {
  const rest = [...hand];
  for (const card of cards) {
    const index = rest.findIndex((held) => String(held) === String(card));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

/**
 * @param {Phase} phase
 * @param {PracticeGame} game
 * @param {PublicView} view
 * @param {MatchStep[]} placed
 * @returns {Scene["table"]}
 */
function tableIn(phase, { turnStart }, view, placed) {
  if (phase === "waiting" || phase === "choosing" || !turnStart) return view;
  const table = { ...turnStart, ...placed.at(-1)?.table, ...tableAfter(turnStart, placed) };
  // After a round, the answer's own rows are those of the next deal.
  return phase === "ended" ? { ...table, rows: view.round_ended?.rows ?? view.rows } : table;
}

/**
 * Whether the players are still picking their hands.
 * @param {Scene} scene
 */
export function isDraft({ table }) {
  return table.rows.length === 0;
}

/**
 * Whether the turn's cards are on show, and the turn waits for a choice or has just been given one.
 * @param {Scene} scene
 */
export function isMidTurn({ phase, options, game }) {
  const move = phase === "waiting" ? game.move : options[0]?.move;
  return Boolean(move && !startsTurn(move));
}
