// The two kinds of record. The page keeps a Junior game as one round of a number game, so that
// its screens need not tell them apart.

/** @import {GameRecord} from "../referee/types.js" */

/**
 * Returns the record to save, with the game's identity in `meta`.
 * @param {GameRecord} record
 * @param {string} id
 * @returns {GameRecord}
 */
export function withId(record, id) {
  return { ...record, meta: { ...record.meta, referee_id: id } };
}

/**
 * Takes the identity out of an opened record, if the page saved one there.
 * @param {GameRecord} opened
 * @returns {{id?: string, record: GameRecord}}
 */
export function withoutId(opened) {
  const { referee_id: id, ...meta } = opened.meta ?? {};
  if (typeof id !== "string") return { record: opened };
  const record = { ...opened, meta };
  if (Object.keys(meta).length === 0) Reflect.deleteProperty(record, "meta");
  return { id, record };
}

/** @param {{game?: string | null}} way */
export function isJunior({ game }) {
  return game === "junior";
}

/**
 * Returns the format-1 record, as the API reads it and as it is saved.
 * @param {GameRecord} record
 * @returns {object}
 */
export function published(record) {
  if (!isJunior(record)) return record;
  const { rounds, claimed, ...rest } = record;
  const [round] = rounds;
  const scores = round?.claimed?.penalties;
  return {
    ...rest,
    ...(round?.rows && { rows: round.rows }),
    turns: (round?.turns ?? []).map(({ plays, choices }) => ({
      ...plays[0],
      row: choices?.[0]?.row,
    })),
    ...((claimed || scores) && { claimed: { ...claimed, scores } }),
  };
}

/**
 * Returns a format-1 record in the shape that the page keeps.
 * @param {any} record One that the referee has read.
 * @returns {GameRecord}
 */
export function fromPublished(record) {
  if (!isJunior(record)) return { ...record, rounds: record.rounds ?? [] };
  const { rows, turns, claimed, ...rest } = record;
  const { scores, ...verdict } = claimed ?? {};
  const round = {
    ...(rows && { rows }),
    ...(turns?.length > 0 && { turns: turns.map(asTurn) }),
    ...(scores && { claimed: { penalties: scores } }),
  };
  return {
    ...rest,
    rounds: Object.keys(round).length > 0 ? [round] : [],
    ...(Object.keys(verdict).length > 0 && { claimed: verdict }),
  };
}

/** @param {{player: string, card: string[], row: number}} play */
function asTurn({ player, card, row }) {
  return { plays: [{ player, card }], choices: [{ player, row }] };
}

/**
 * Whether the players have names, and are not just "Player 1", "Player 2" in some language.
 * @param {GameRecord} record
 */
export function hasNames({ players }) {
  const word = players[0]?.replace(/ 1$/, "");
  return !players.every((name, seat) => name === `${word} ${seat + 1}`);
}
