// The referee's report on the game in progress, which Keep score and Settle a turn share.

import { hindrance } from "../referee/connection.js";
import { audit } from "../referee/questions.js";
import { isJunior } from "../store/records.js";

/** @import {GameRecord, Report} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * The last answer, which still holds for the unchanged rounds while a newer one is awaited.
 * @type {{key: string, record: GameRecord, report: Report} | null}
 */
let latest = null;

/**
 * Returns the latest report on a game. `audited` has the record that the report is about, which
 * is an earlier one until `isCurrent`.
 * @param {OpenGame} game
 */
export function reportOn({ key, record }) {
  const { answer, faults } = audit(record);
  if (answer) latest = { key, record, report: withTotals(answer) };
  const audited = latest?.key === key ? latest : null;
  return {
    audited,
    report: audited?.report,
    faults: faults ?? [],
    isCurrent: Boolean(answer),
    // An answer usually comes in a moment, so the old one stays on show unless there is trouble.
    isBehind: !answer && Boolean(faults ?? hindrance()),
  };
}

/**
 * Returns the report with the totals as written, if a doubtful round leaves the true ones unknown.
 * @template {Report} T
 * @param {T} report
 * @returns {T & {isAsWritten?: true}}
 */
export function withTotals(report) {
  const { standings, as_written } = report;
  if (standings || !as_written) return report;
  const rounds = report.rounds.map((line, index) => ({ ...line, ...as_written.rounds?.[index] }));
  return { ...report, ...as_written, rounds, isAsWritten: true };
}

/**
 * Returns the index of the sheet's last round if it stops short, as an opened record's may, and
 * otherwise null. That round is then the one in progress.
 * @param {GameRecord} record
 * @param {Report | undefined} report
 */
export function unfinishedRound(record, report) {
  const index = record.rounds.length - 1;
  const round = record.rounds[index];
  if (!round || Object.keys({ ...round.piles, ...round.claimed?.penalties }).length > 0)
    return null;
  const line = report?.rounds[index];
  const goesOn = isJunior(record) ? !report?.game_over : line?.counted && !line.complete;
  return goesOn ? index : null;
}
