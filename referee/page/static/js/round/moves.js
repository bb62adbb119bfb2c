// The round in progress, which is typed under Keep score or followed under Settle a turn. However
// it is finished, it goes on the sheet once, and leaves both screens.

import { emptyTable, emptyTurn } from "../store/format.js";
import { isJunior } from "../store/records.js";
import { say } from "../ui/words.js";
import { writeEntries } from "./entries.js";
import { followedRound } from "./replay.js";

/** @import {RecordedRound} from "../referee/types.js" */
/** @import {EnteredTurn, Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/** @param {Game} game */
export function roundOnTable({ table, record }) {
  return table.round ?? record.rounds.length;
}

/** @param {Game} game */
export function tableIsEmpty({ table }) {
  return table.rows.flat().length === 0 && table.turns.every(({ plays }) => plays.length === 0);
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function isFollowed(game, index) {
  return !game.table.midRound && !tableIsEmpty(game) && roundOnTable(game) === index;
}

/**
 * Finishes the round with its typed points. Any turns that were followed go with it.
 * @param {OpenGame} game
 * @param {number | null} unfinished The round in progress, if it is on the sheet already.
 */
export function addTypedRound(game, unfinished) {
  const number = (unfinished ?? game.record.rounds.length) + 1;
  const ended = say("Round {number} is on the sheet, and the table is cleared.", { number });
  const forgotten = say("The turns of round {number} are forgotten. Its points stay.", { number });
  // A Junior record has either all its turns, or its result alone.
  const keepsTurns = !isJunior(game.record);
  const wasFollowed = isFollowed(game, number - 1);
  const losesTurns = !keepsTurns && (wasFollowed || unfinished !== null);
  game.change(
    (stored) => {
      if (stored.next.length === 0) return; // Another tab has just added it.
      const index = unfinished ?? stored.record.rounds.length;
      const round = keepsTurns ? { ...stored.record.rounds[index] } : {};
      if (isFollowed(stored, index)) {
        const { rows, turns } = followedRound(stored);
        if (keepsTurns && turns.length > 0) Object.assign(round, { rows, turns });
        clear(stored);
      }
      writeEntries(round, stored.record, stored.next);
      finish(stored, index, round);
    },
    (losesTurns && forgotten) || (wasFollowed && ended) || lostResult(game),
  );
}

/**
 * Puts the followed round on the sheet, in place of the one that was reopened, if any.
 * @param {OpenGame} game
 * @param {number | null} unfinished
 */
export function addFollowedRound(game, unfinished) {
  const index = roundOnTable(game);
  const isInProgress = game.table.round === null || index === unfinished;
  const number = index + 1;
  const typed = say("The points typed for round {number} gave way to its turns.", { number });
  const corrected = say("Round {number} is corrected.", { number });
  game.change(
    (stored) => {
      if (tableIsEmpty(stored)) return; // Another tab has just added it.
      const { rows, turns, points } = followedRound(stored);
      const round = { ...stored.record.rounds[index], rows, turns, claimed: { penalties: points } };
      if (isInProgress) finish(stored, index, round);
      else stored.record.rounds[index] = round;
      clear(stored);
    },
    isInProgress ? (game.next.some(Boolean) && typed) || lostResult(game) : corrected,
  );
}

/**
 * An opened record may end in its players' own result, which playing on makes wrong. If that was
 * all it had, the game goes on from those totals.
 * @param {Game} game
 * @param {number} index
 * @param {RecordedRound} round
 */
function finish(game, index, round) {
  const { record } = game;
  if (record.rounds.length === 0 && record.claimed?.scores) {
    record.scores_before = record.claimed.scores;
  }
  delete record.claimed;
  record.rounds[index] = round;
  game.next = [];
}

/** @param {Game} game */
function lostResult({ record }) {
  return Boolean(record.claimed) && say("The result written in the opened file no longer holds.");
}

/** @param {OpenGame} game */
export function clearTable(game) {
  game.change(clear, say("The table is cleared. The sheet is as it was."));
}

/** @param {Game} game */
function clear(game) {
  game.table = { ...emptyTable(), advised: game.table.advised };
}

/**
 * Only a round that is recorded from its start, and only onto an empty table.
 * @param {Game} game
 * @param {number} index
 */
export function canReopen(game, index) {
  const { rows, turns, turns_played, marker } = game.record.rounds[index] ?? {};
  return tableIsEmpty(game) && Boolean(rows || turns?.length) && !turns_played && !marker;
}

/**
 * Lays a copy of a round on the table. The sheet keeps it until the copy is finished.
 * @param {Game} game
 * @param {number} index
 */
export function reopen(game, index) {
  if (!canReopen(game, index)) return;
  const round = game.record.rounds[index];
  const turns = (round?.turns ?? []).map(({ plays, choices }) => ({
    plays,
    choices: choices ?? [],
    placed: true,
  }));
  clear(game);
  Object.assign(game.table, { round: index, rows: round?.rows ?? [] });
  if (turns.length > 0) Object.assign(game.table, { turns, at: turns.length - 1 });
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function removeRound(game, index) {
  const { table } = game;
  game.record.rounds.splice(index, 1);
  game.corrections.splice(index, 1);
  game.correcting = null;
  if (table.round === index) clear(game);
  else if (table.round !== null && table.round > index) table.round -= 1;
}

/**
 * Shows a turn, which may be a new one. The turns after it stay.
 * @param {Game} game
 * @param {number} index
 */
export function showTurn({ table }, index) {
  table.at = Math.min(index, table.turns.length);
  table.turns[table.at] ??= emptyTurn();
}

/**
 * @param {OpenGame} game
 * @param {number} index
 * @param {(turn: EnteredTurn) => unknown} edit
 * @param {string} [removed]
 */
export function changeTurn(game, index, edit, removed) {
  game.change(({ table }) => {
    const turn = table.turns[index];
    if (!turn) return;
    table.at = index;
    edit(turn);
  }, removed);
}
