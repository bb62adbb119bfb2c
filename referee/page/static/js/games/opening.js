// Carrying on with a game that comes from a file.

import { allGames, resumeGame, startGame } from "../store/games.js";
import { fromPublished } from "../store/records.js";
import { askFirst } from "../ui/dialog.js";
import { goTo } from "../ui/route.js";
import { say } from "../ui/words.js";

/** @import {CheckedGame, GameRecord} from "../referee/types.js" */
/** @import {OpenedFile} from "../store/files.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * The game as its players wrote it, mistakes and all, so that they can be corrected on the page.
 * @param {CheckedGame} game
 * @param {OpenedFile} file
 * @returns {GameRecord | null} Null if it gives no points at all.
 */
export function recordOf(game, file) {
  // One of our own files is taken as it is, with whatever the referee passes over.
  if (game.record) return fromPublished(file.json?.format ? file.json : game.record);
  const { rounds, scores, players, rules, junior, title, date } = { ...game, ...game.as_written };
  const start = { format: /** @type {1} */ (1), meta: { title, played: date }, players };
  if (junior) {
    const result = scores && [{ claimed: { penalties: scores } }];
    return result && { ...start, game: "junior", rules: junior, rounds: result };
  }
  const written = rounds.map(({ penalties }) => {
    const known = Object.entries(penalties).flatMap(([name, n]) => (n === null ? [] : [[name, n]]));
    return { claimed: { penalties: Object.fromEntries(known) } };
  });
  const record = { ...start, game: "classic", rules, rounds: written };
  return written.length > 0 ? record : scores && { ...record, scores_before: scores };
}

/**
 * Never makes a second copy of a game that is here, nor goes back to an older one, unasked.
 * @param {GameRecord} record
 */
export function openRecord(record) {
  const origin = digest(record);
  const games = allGames();
  const same = games.find((game) => digest(game.record) === origin);
  const later = games.find((game) => game.origin === origin || continues(game.record, record));
  /** @param {OpenGame} [game] */
  const play = (game) => {
    if (game) resumeGame(game);
    else startGame(record, origin);
    goTo("score");
  };
  if (same || !later) return play(same);
  askFirst(
    say("This game is already here"),
    say("It has changed since the file was written."),
    [say("Open the file as another game"), () => play()],
    [say("Carry on with it"), () => play(later), "primary"],
  );
}

/**
 * @param {GameRecord} longer
 * @param {GameRecord} record
 */
function continues(longer, record) {
  const beginning = { ...longer, rounds: longer.rounds.slice(0, record.rounds.length) };
  return record.rounds.length > 0 && digest(beginning) === digest(record);
}

/**
 * FNV-1a, since a page served over plain HTTP has no crypto.subtle.
 * @param {GameRecord} record
 */
function digest(record) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(record))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
