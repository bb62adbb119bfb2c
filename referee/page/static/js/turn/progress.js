// Where a followed round stands. Only the entries are stored; the referee replays them.

import { resolveTurn } from "../referee/questions.js";

/** @import {Choice, Fault, Play, State, Turn} from "../referee/types.js" */
/** @import {Game} from "../store/format.js" */

const UNFINISHED = {
  code: "unfinished_turn",
  pointer: null,
  message: "By these rules an earlier turn needs a choice; undo back to it.",
};

/**
 * The state before the turn at hand, once the referee has replayed those before it. A change of
 * rules in mid-round can make it refuse one of them.
 * @param {Game} game
 * @returns {{state?: State, faults?: Fault[]}}
 */
export function stateNow(game) {
  const { table, record } = game;
  /** @type {State} */
  let state = {
    rules: record.rules,
    rows: table.rows,
    turns_played: table.midRound ? null : 0,
    marker: table.midRound ? table.marker : null,
  };
  for (const { plays, choices } of table.turns) {
    const { answer, faults } = resolve(game, state, plays, choices);
    if (!answer) return { faults };
    if (answer.pending) return { faults: [UNFINISHED] };
    state = answer.state;
  }
  return { state };
}

/**
 * The turn at hand as far as the referee has answered. A newer choice may still be on its way.
 * @param {Game} game
 * @param {State} state
 * @returns {{turn?: Turn, faults?: Fault[], isCurrent: boolean}}
 */
export function turnNow(game, state) {
  const { plays, choices } = game.table;
  const { answer, faults } = resolve(game, state, plays, choices);
  if (answer || faults) return { turn: answer, faults, isCurrent: true };
  return { turn: resolve(game, state, plays, choices.slice(0, -1)).answer, isCurrent: false };
}

/**
 * In mid-round a question may be about only some players' cards, which the API allows as long as
 * `players` is left out.
 * @param {Game} game
 * @param {State} state
 * @param {Play[]} plays
 * @param {Choice[]} choices
 */
function resolve({ record, table }, state, plays, choices) {
  const allPlay = record.players.every((name) => plays.some(({ player }) => player === name));
  const players = table.midRound && !allPlay ? null : record.players;
  return resolveTurn({ ...state, players }, plays, choices);
}

/**
 * Every card on the table or in a pile.
 * @param {State} state
 */
export function cardsGone({ rows, taken }) {
  return [...rows, ...Object.values(taken ?? {})].flat();
}

/**
 * @param {Play[]} plays
 * @param {string | undefined} name
 */
export function cardsOf(plays, name) {
  return plays.filter(({ player }) => player === name).map(({ card }) => card);
}
