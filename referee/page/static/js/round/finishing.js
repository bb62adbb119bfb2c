// Putting a round on the sheet, and taking one off. A round is typed under Keep score or followed
// under Settle a turn. However it is finished, it goes on the sheet once, and leaves both screens.

import { isJunior } from "../store/records.js";
import { plural, say } from "../ui/words.js";
import { absentFrom, awayAfterRound, awayBySeat, setAway } from "./attendance.js";
import { writeEntries } from "./entries.js";
import { changeAsOffered } from "./guard.js";
import { followedRound } from "./replay.js";
import { isFollowed, resetTable, roundOnTable, tableIsEmpty } from "./table.js";

/** @import {RecordedRound} from "../referee/types.js" */
/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * Finishes the round in progress with its typed points. Its followed turns are recorded with it.
 * @param {OpenGame} game
 * @param {number | null} unfinished The round's index, if its beginning is on the sheet already.
 */
export function addTypedRound(game, unfinished) {
  const index = unfinished ?? game.record.rounds.length;
  // A Junior record has either all its turns, or its result alone.
  const keepsTurns = !isJunior(game.record);
  const add = (/** @type {Game} */ stored) => {
    const round = keepsTurns ? { ...stored.record.rounds[index] } : {};
    if (keepsTurns && isFollowed(stored, index)) {
      const { rows, turns } = followedRound(stored);
      if (turns.length > 0) Object.assign(round, { rows, turns });
    }
    // A table laid out in mid-round belongs to this round too, and must not pass for the next one's.
    if (roundOnTable(stored) === index) resetTable(stored);
    writeEntries(round, stored, null);
    finishRound(stored, index, round);
  };
  changeAsOffered(game, add, lossByTyping(game, index) || lostResult(game));
}

/**
 * Says what was lost when a round was finished by typing its points, or returns false.
 * @param {Game} game As it was before.
 * @param {number} index
 */
function lossByTyping(game, index) {
  const number = index + 1;
  const isOnSheet = index < game.record.rounds.length;
  if (isJunior(game.record) && (isFollowed(game, index) || isOnSheet)) {
    return say("The turns of round {number} are removed. Its points stay.", { number });
  }
  const leftOut = isFollowed(game, index) ? followedRound(game).leftOut : 0;
  if (leftOut > 0) {
    return plural(
      "Round {number} is on the sheet without its last turn.",
      "Round {number} is on the sheet without its last {count} turns.",
      leftOut,
      { number },
    );
  }
  const clearsTable = roundOnTable(game) === index && !tableIsEmpty(game);
  return (
    clearsTable && say("Round {number} is on the sheet, and the table is cleared.", { number })
  );
}

/**
 * Puts the followed round on the sheet, in place of the one that was reopened, if any.
 * @param {OpenGame} game
 * @param {number | null} unfinished
 */
export function addFollowedRound(game, unfinished) {
  const index = roundOnTable(game);
  const number = index + 1;
  const isInProgress = game.table.round === null || index === unfinished;
  const add = (/** @type {Game} */ stored) => {
    if (tableIsEmpty(stored)) return;
    const { rows, turns, points } = followedRound(stored);
    const round = { ...stored.record.rounds[index], rows, turns };
    // Turns that stop before the end of the round leave its typed points in place.
    if (points) round.claimed = { penalties: points };
    if (isInProgress) finishRound(stored, index, round);
    else stored.record.rounds[index] = round;
    resetTable(stored);
  };
  const lostPoints =
    game.next.some(Boolean) &&
    say("The points typed for round {number} were replaced by the points from its turns.", {
      number,
    });
  const message = isInProgress
    ? lostPoints || lostResult(game)
    : say("Round {number} is corrected.", { number });
  changeAsOffered(game, add, message);
}

/**
 * Writes the round in progress on the sheet, and makes ready for the next.
 * @param {Game} game
 * @param {number} index
 * @param {RecordedRound} round
 */
function finishRound(game, index, round) {
  const { record } = game;
  // An opened record may end in its players' own result, which playing on makes wrong. If that
  // result was all it had, the game goes on from those totals.
  if (record.rounds.length === 0 && record.claimed?.scores) {
    record.scores_before = { ...record.scores_before, ...record.claimed.scores };
  }
  delete record.claimed;
  const away = awayBySeat(record);
  const absent = absentFrom(record, null);
  record.rounds[index] = absent.length > 0 ? { ...round, absent } : round;
  setAway(record, awayAfterRound(away));
  game.next = [];
}

/** @param {Game} game */
function lostResult({ record }) {
  return Boolean(record.claimed) && say("The result written in the opened file no longer applies.");
}

/**
 * @param {Game} game
 * @param {number} index
 */
export function removeRound(game, index) {
  const { table, record } = game;
  const away = awayBySeat(record);
  record.rounds.splice(index, 1);
  setAway(record, away);
  game.corrections.splice(index, 1);
  game.correcting = null;
  if (table.round === index) resetTable(game);
  else if (table.round !== null && table.round > index) table.round -= 1;
}
