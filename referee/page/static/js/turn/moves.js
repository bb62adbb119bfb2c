// Moving a followed round forwards and back. Each edits a stored game.

import { removeRound } from "../score/rounds.js";
import { emptyTable } from "../store/format.js";

/** @import {Game} from "../store/format.js" */

/** @param {Game} game */
export function nextTurn({ table }) {
  if (!table.placing) return; // Another tab has moved on already.
  table.turns.push({ plays: table.plays, choices: table.choices });
  Object.assign(table, { plays: [], choices: [], placing: false });
}

/**
 * Puts a finished round on the sheet with all its turns, from which the audit gets its points.
 * @param {Game} game
 */
export function finishRound(game) {
  if (!game.table.placing) return;
  nextTurn(game);
  game.record.rounds.push({ rows: game.table.rows, turns: game.table.turns });
  clearTable(game);
}

/** @param {Game} game */
export function clearTable(game) {
  game.table = { ...emptyTable(), hand: { seat: game.table.hand.seat, cards: [] } };
}

/**
 * Takes the last cards placed back to their owners, even from a round that is on the sheet.
 * @param {Game} game
 */
export function undoTurn(game) {
  const { table } = game;
  if (canReopenRound(game)) {
    const round = removeRound(game, game.record.rounds.length - 1);
    table.rows = round?.rows ?? table.rows;
    table.turns = (round?.turns ?? []).map(({ plays, choices }) => ({
      plays,
      choices: choices ?? [],
    }));
  }
  if (!table.placing) table.plays = table.turns.pop()?.plays ?? table.plays;
  table.placing = false;
  table.choices = [];
}

/**
 * Only a round just as `finishRound` writes it: the table could not hold anything more.
 * @param {Game} game
 */
export function canReopenRound({ table, record }) {
  const round = record.rounds.at(-1) ?? {};
  const hasOnly = (/** @type {object} */ part, /** @type {string} */ fields) =>
    Object.keys(part).join() === fields;
  return (
    !table.midRound &&
    table.rows.flat().length + table.plays.length === 0 &&
    hasOnly(round, "rows,turns") &&
    Boolean(round.turns?.every((turn) => hasOnly(turn, "plays,choices")))
  );
}
