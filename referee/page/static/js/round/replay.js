// Where a followed round stands. Only the entries are stored; the referee replays them.

import { capabilitiesOf } from "../referee/capabilities.js";
import { resolveTurn } from "../referee/questions.js";
import { emptyTurn } from "../store/format.js";
import { isJunior } from "../store/records.js";

/** @import {Capabilities} from "../referee/capabilities.js" */
/** @import {Fault, Play, State, Turn} from "../referee/types.js" */
/** @import {EnteredTurn, Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * The turn that is showing.
 * @typedef {object} Scene
 * @property {OpenGame} game
 * @property {Capabilities} capabilities
 * @property {number} index
 * @property {EnteredTurn} turn
 * @property {State} state Before the turn.
 * @property {Turn[]} earlier
 * @property {number} reach The index of the last turn that can be shown.
 */

/**
 * The turn asked for, or the first before it that is not settled, as after a correction.
 * @param {OpenGame} game
 * @returns {Scene | undefined} Undefined until the referee has replayed that far.
 */
export function sceneOf(game) {
  const { table, record } = game;
  const capabilities = capabilitiesOf(record);
  if (!capabilities) return undefined;
  const { settled, isWhole } = replay(game, capabilities);
  const playable = settled.length - (settled.at(-1)?.round_over ? 1 : 0);
  const reach = Math.min(playable, table.turns.length - 1);
  if (!isWhole && reach < table.at) return undefined;
  const index = Math.max(0, Math.min(table.at, reach));
  const earlier = settled.slice(0, index);
  const state = earlier.at(-1)?.state ?? firstState(game, capabilities);
  return {
    game,
    capabilities,
    index,
    turn: table.turns[index] ?? emptyTurn(),
    state,
    earlier,
    reach,
  };
}

/**
 * @param {Game} game
 * @param {Capabilities} capabilities
 * @returns {{settled: Turn[], isWhole: boolean}} It is whole unless an answer is still awaited.
 */
function replay(game, capabilities) {
  /** @type {Turn[]} */
  const settled = [];
  for (const turn of game.table.turns) {
    if (!turn.placed || settled.at(-1)?.round_over) break;
    const state = settled.at(-1)?.state ?? firstState(game, capabilities);
    const { answer, faults, failed } = resolve(game, state, turn);
    if (failed || !(answer ?? faults)) return { settled, isWhole: false };
    if (!answer || answer.pending) break;
    settled.push(answer);
  }
  return { settled, isWhole: true };
}

/**
 * The table as it was laid out, without what today's rules have no place for.
 * @param {Game} game
 * @param {Capabilities} capabilities
 * @returns {State}
 */
export function firstState({ record, table }, capabilities) {
  const { midRound, marker } = table;
  const { specials, x_rows } = table.beside;
  const most = midRound ? capabilities.maxRows : capabilities.rowCount;
  const rows = Array.from({ length: most }, (_, index) => table.rows[index] ?? []).filter(
    (row, index) => index < capabilities.rowCount || row.length > 0,
  );
  const start = { rules: record.rules, rows, players: record.players };
  if (!midRound) return { ...start, turns_played: 0 };
  const fits = capabilities.markerPositions.some(
    ({ row, direction }) => row === marker?.row && direction === (marker.direction ?? null),
  );
  return {
    ...start,
    ...(fits && { marker }),
    ...(capabilities.specialCards.length > 0 && { specials, scores: specials?.points }),
    ...(capabilities.hasXRows && { x_rows }),
  };
}

/**
 * The turn that is showing, as far as the referee has answered. A choice may be on its way.
 * @param {Scene} scene
 * @returns {{answer?: Turn, faults?: Fault[], failed?: boolean, isCurrent: boolean}}
 */
export function outcomeOf({ game, state, turn }) {
  const reply = resolve(game, state, turn);
  if (reply.answer || reply.faults) return { ...reply, isCurrent: true };
  const { answer } = resolve(game, state, { ...turn, choices: turn.choices.slice(0, -1) });
  return { answer, isCurrent: false };
}

/**
 * In mid-round a question may be about only some players' cards, which the API allows as long as
 * `players` is left out.
 * @param {Game} game
 * @param {State} state
 * @param {EnteredTurn} turn
 */
function resolve({ record, table }, state, turn) {
  const allPlay = record.players.every((name) => cardsOf(turn.plays, name).length > 0);
  const players = table.midRound && !allPlay && !isJunior(record) ? null : record.players;
  return resolveTurn(record, { ...state, players }, turn);
}

/**
 * The settled turns as a record holds them: each with the table and the points that it led to,
 * by which a later check can tell if a card was changed.
 * @param {Game} game
 * @returns {{rows: State["rows"], turns: {plays: Play[]}[], points?: Record<string, number>}}
 */
export function followedRound(game) {
  const { table, record } = game;
  const capabilities = capabilitiesOf(record);
  const { settled, isWhole } = capabilities
    ? replay(game, capabilities)
    : { settled: [], isWhole: false };
  const placed = table.turns.filter((turn) => turn.placed);
  const turns = (isWhole ? placed.slice(0, settled.length) : placed).map((turn, index) => {
    const { plays, choices } = turn;
    const answer = settled[index];
    if (!answer) return { plays, choices };
    const { state, steps, penalties } = answer;
    if (isJunior(record))
      return { plays, choices: steps.map(({ player, row }) => ({ player, row })) };
    return { plays, choices, claimed: { rows: state.rows, penalties } };
  });
  const rows = capabilities ? firstState(game, capabilities).rows : table.rows;
  return { rows, turns, points: settled.at(-1)?.state.scores };
}

/**
 * @param {Play[]} plays
 * @param {string | undefined} name
 */
export function cardsOf(plays, name) {
  return plays.filter(({ player }) => player === name).map(({ card }) => card);
}
