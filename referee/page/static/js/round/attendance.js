// Who plays which round. A round on the sheet lists its own `absent` players. Who is away from the
// round in progress is noted in the record's `meta`, so that it survives saving and opening.

/** @import {GameRecord} from "../referee/types.js" */

/**
 * Someone who is `sitting_out` is back after the round in progress. Someone who is `leaving` still
 * plays it, and has `left` afterwards. Null is for those who simply play.
 * @typedef {"sitting_out" | "leaving" | "left" | null} Away
 */

/** @type {Away[]} */
const KINDS_OF_AWAY = ["sitting_out", "leaving", "left"];

/**
 * Returns each seat's part in the round in progress. In a record that was not kept on this page,
 * those who missed the last round are taken to have left.
 * @param {GameRecord} record
 * @returns {Away[]}
 */
export function awayBySeat(record) {
  const noted = record.meta?.away_by_seat;
  const missedLastRound = record.rounds.at(-1)?.absent ?? [];
  return record.players.map((player, seat) => {
    if (Array.isArray(noted)) return KINDS_OF_AWAY.find((kind) => kind === noted[seat]) ?? null;
    return missedLastRound.includes(player) ? "left" : null;
  });
}

/**
 * Notes who is away from the round in progress. A game that everyone plays needs no note.
 * @param {GameRecord} record
 * @param {Away[]} away
 */
export function setAway(record, away) {
  if (away.some(Boolean) || record.rounds.at(-1)?.absent?.length) {
    record.meta = { ...record.meta, away_by_seat: away };
  } else {
    delete record.meta?.away_by_seat;
  }
}

/**
 * Returns who is away from the next round, once the one in progress is finished.
 * @param {Away[]} away
 * @returns {Away[]}
 */
export function awayAfterRound(away) {
  return away.map((kind) => (kind === "leaving" || kind === "left" ? "left" : null));
}

/**
 * Lists those who do not play a round.
 * @param {GameRecord} record
 * @param {number | null} index The round's index on the sheet, or null for the one in progress.
 */
export function absentFrom(record, index) {
  if (index !== null) return record.rounds[index]?.absent ?? [];
  const away = awayBySeat(record);
  return record.players.filter((_, seat) => away[seat] === "sitting_out" || away[seat] === "left");
}

/**
 * Returns the record with only a round's players in it, for asking the referee about that round.
 * @param {GameRecord} record
 * @param {number | null} index
 * @returns {GameRecord}
 */
export function withRoundsPlayers(record, index) {
  const absent = absentFrom(record, index);
  return { ...record, players: record.players.filter((player) => !absent.includes(player)) };
}

/**
 * Lists those who have not gone home, and so would play another game.
 * @param {GameRecord} record
 */
export function stayingPlayers(record) {
  const away = awayAfterRound(awayBySeat(record));
  return record.players.filter((_, seat) => !away[seat]);
}

/**
 * Adds a player who was absent from every round so far.
 * @param {GameRecord} record
 * @param {{name: string, startingTotal: number, away: Away}} newcomer
 */
export function addPlayer(record, { name, startingTotal, away }) {
  const others = awayBySeat(record);
  record.players.push(name);
  for (const round of record.rounds) round.absent = [...(round.absent ?? []), name];
  if (startingTotal !== 0) setStartingTotal(record, name, startingTotal);
  setAway(record, [...others, away]);
}

/**
 * @param {GameRecord} record
 * @param {string} player
 * @param {number} total
 */
export function setStartingTotal(record, player, total) {
  record.scores_before = { ...record.scores_before, [player]: total };
}

/**
 * Tells whether a player has missed every round on the sheet, as one added by mistake has.
 * @param {GameRecord} record
 * @param {string} player
 */
export function hasNeverPlayed(record, player) {
  return record.rounds.every((round) => round.absent?.includes(player));
}
