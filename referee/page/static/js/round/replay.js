// Working out where a followed round stands. Only the entered cards and choices are stored, and the
// referee replays them turn by turn.

import { capabilitiesOf } from "../referee/capabilities.js";
import { resolveTurn } from "../referee/questions.js";
import { emptyTurn } from "../store/format.js";
import { isJunior } from "../store/records.js";
import { absentFrom, withRoundsPlayers } from "./attendance.js";

/** @import {Capabilities} from "../referee/capabilities.js" */
/** @import {Choice, Fault, Play, State, Turn} from "../referee/types.js" */
/** @import {EnteredTurn, Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * The turn that is showing, with all that the screen needs to draw it.
 * @typedef {object} Scene
 * @property {OpenGame} game
 * @property {Capabilities} capabilities
 * @property {string[]} players Those who play this round.
 * @property {number} index The turn's index in the round.
 * @property {EnteredTurn} turn
 * @property {State} state The table before the turn.
 * @property {Turn[]} earlier The referee's answers for the turns before it.
 * @property {number} lastIndex The index of the last turn that can be shown.
 */

/**
 * The referee's reply about one turn, and the choices that it was asked with.
 * @typedef {{answer?: Turn, faults?: Fault[], failed?: boolean, choices: Choice[]}} Resolution
 */

/**
 * Returns the turn to show: the one asked for, or an earlier one that is no longer settled.
 * @param {OpenGame} game
 * @returns {Scene | undefined} Undefined until the referee has replayed that far.
 */
export function sceneOf(game) {
  const { table, record } = game;
  const capabilities = capabilitiesOf(record);
  if (!capabilities) return undefined;
  const { settled, isWaiting } = replay(game, capabilities);
  const answers = settled.map(({ answer }) => answer);
  const firstOpenTurn = answers.length - (answers.at(-1)?.round_over ? 1 : 0);
  const lastIndex = Math.min(firstOpenTurn, table.turns.length - 1);
  if (isWaiting && lastIndex < table.at) return undefined;
  const index = Math.max(0, Math.min(table.at, lastIndex));
  const earlier = answers.slice(0, index);
  return {
    game,
    capabilities,
    players: playersAtTable(game),
    index,
    turn: turnsOf(game)[index] ?? emptyTurn(),
    state: earlier.at(-1)?.state ?? firstState(game, capabilities),
    earlier,
    lastIndex,
  };
}

/** @param {Game} game */
function playersAtTable({ record, table }) {
  return withRoundsPlayers(record, table.round).players;
}

/**
 * Returns the entered turns without the cards of anyone who has since been marked as away. Those
 * cards stay stored, and count again if the player is brought back.
 * @param {Game} game
 * @returns {EnteredTurn[]}
 */
function turnsOf({ record, table }) {
  const absent = absentFrom(record, table.round);
  const isPresent = (/** @type {{player: string}} */ { player }) => !absent.includes(player);
  return table.turns.map(({ plays, choices, placed }) => ({
    plays: plays.filter(isPresent),
    choices: choices.filter(isPresent),
    placed,
  }));
}

/**
 * Returns the leading turns that have all their cards. A turn that was only stepped back into is
 * among them, so that looking at an earlier turn never costs the later ones.
 * @param {Game} game
 * @param {number} cardsPerTurn
 */
function completeTurns(game, cardsPerTurn) {
  const cardsDue = isJunior(game.record) ? 1 : playersAtTable(game).length * cardsPerTurn;
  const turns = turnsOf(game);
  const end = turns.findIndex(({ placed, plays }) => !placed && plays.length < cardsDue);
  return end < 0 ? turns : turns.slice(0, end);
}

/**
 * Has the referee resolve one turn after another, up to the first that is not settled.
 * @param {Game} game
 * @param {Capabilities} capabilities
 */
function replay(game, capabilities) {
  /** @type {{answer: Turn, plays: Play[], choices: Choice[]}[]} */
  const settled = [];
  let state = firstState(game, capabilities);
  for (const turn of completeTurns(game, capabilities.cardsPerTurn)) {
    const { answer, faults, failed, choices } = resolve(game, state, turn);
    if (failed || !(answer ?? faults)) return { settled, isWaiting: true };
    if (!answer || answer.pending) break;
    settled.push({ answer, plays: turn.plays, choices });
    if (answer.round_over) break;
    state = answer.state;
  }
  return { settled, isWaiting: false };
}

/**
 * Returns the table as it was laid out. If the rules were changed since, whatever they have no
 * place for is left out.
 * @param {Game} game
 * @param {Capabilities} capabilities
 * @returns {State}
 */
function firstState(game, capabilities) {
  const { record, table } = game;
  const { midRound, marker } = table;
  const { specials, x_rows } = table.beside;
  const maxRows = midRound ? capabilities.maxRows : capabilities.rowCount;
  const rows = Array.from({ length: maxRows }, (_, index) => table.rows[index] ?? []).filter(
    (row, index) => index < capabilities.rowCount || row.length > 0,
  );
  const start = { rules: record.rules, rows, players: playersAtTable(game) };
  if (!midRound) return { ...start, turns_played: 0 };
  const isMarkerAllowed = capabilities.markerPositions.some(
    ({ row, direction }) => row === marker?.row && direction === (marker.direction ?? null),
  );
  return {
    ...start,
    ...(isMarkerAllowed && { marker }),
    ...(capabilities.specialCards.length > 0 && { specials, scores: specials?.points }),
    ...(capabilities.hasXRows && { x_rows }),
  };
}

/**
 * Returns the referee's reply about the turn that is showing. While the reply to the latest choice
 * is on its way, the one before it stands in, and `isCurrent` is false.
 * @param {Scene} scene
 * @returns {Resolution & {isCurrent: boolean}}
 */
export function resolutionOf({ game, state, turn }) {
  const reply = resolve(game, state, turn);
  if (reply.answer || reply.faults) return { ...reply, isCurrent: true };
  const { answer } = resolve(game, state, { ...turn, choices: reply.choices.slice(0, -1) });
  return { answer, choices: reply.choices, isCurrent: false };
}

/**
 * Asks the referee about one turn. Correcting an earlier turn can make a stored choice needless or
 * impossible; the turn is then asked about again without it.
 * @param {Game} game
 * @param {State} state
 * @param {EnteredTurn} turn
 * @returns {Resolution}
 */
function resolve(game, state, turn) {
  const { record, table } = game;
  const players = playersAtTable(game);
  // In mid-round, only some players' cards may be in question. The API allows that without `players`.
  const isPartial = players.some((name) => cardsOf(turn.plays, name).length === 0);
  const leavesOutPlayers = table.midRound && isPartial && !isJunior(record);
  const reply = resolveTurn(record, { ...state, players: leavesOutPlayers ? null : players }, turn);
  const choices = turn.choices.filter(
    (choice, position) => !isOutdated(choice, position, reply.faults ?? []),
  );
  if (choices.length < turn.choices.length) return resolve(game, state, { ...turn, choices });
  return { ...reply, choices };
}

/**
 * Tells whether the referee refuses a choice that it once offered. A special card is not offered
 * but entered, like the revealed cards, so its refusal is shown instead.
 * @param {Choice} choice
 * @param {number} position
 * @param {Fault[]} faults
 */
function isOutdated(choice, position, faults) {
  const isAboutIt = (/** @type {Fault} */ { pointer }) =>
    `${pointer}/`.startsWith(`/choices/${position}/`);
  return !choice.special && faults.some(isAboutIt);
}

/**
 * Returns the followed round in the form that a record holds it. Each turn has the table and the
 * points that it led to, by which a later check can tell if a card was changed.
 * @param {Game} game
 * @returns {{rows: State["rows"], turns: {plays: Play[]}[], leftOut: number, isWaiting: boolean,
 *   points?: Record<string, number>}} `leftOut` counts the entered turns that cannot be recorded,
 *   because one of them is not settled. There are `points` only if the turns reach the round's end.
 */
export function followedRound(game) {
  const { table, record } = game;
  const capabilities = capabilitiesOf(record);
  const { settled, isWaiting } = capabilities
    ? replay(game, capabilities)
    : { settled: [], isWaiting: true };
  const checked = settled.map(({ answer, plays, choices }) => {
    const { state, steps, penalties } = answer;
    if (!isJunior(record)) return { plays, choices, claimed: { rows: state.rows, penalties } };
    return { plays, choices: steps.map(({ player, row }) => ({ player, row })) };
  });
  // While the referee is away, the turns that it has not seen are recorded as they were entered.
  const complete = completeTurns(game, capabilities?.cardsPerTurn ?? 1);
  const unchecked = isWaiting ? complete.slice(settled.length) : [];
  const turns = [...checked, ...unchecked.map(({ plays, choices }) => ({ plays, choices }))];
  const last = settled.at(-1)?.answer;
  return {
    rows: capabilities ? firstState(game, capabilities).rows : table.rows,
    turns,
    leftOut: table.turns.slice(turns.length).filter(({ plays }) => plays.length > 0).length,
    isWaiting,
    points: last?.round_over ? last.state.scores : undefined,
  };
}

/**
 * Lists the cards that one player reveals in a turn.
 * @param {Play[]} plays
 * @param {string | undefined} name
 */
export function cardsOf(plays, name) {
  return plays.filter(({ player }) => player === name).map(({ card }) => card);
}
