// The two kinds of record. The page keeps a Junior game as one round of a number game, so that
// its screens need not tell them apart.

/** @import {GameRecord} from "../referee/types.js" */

/** @param {{game?: string | null}} way */
export function isJunior({ game }) {
  return game === "junior";
}

/**
 * The format-1 record, as the API reads it and as it is saved.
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
