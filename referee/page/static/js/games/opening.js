// Carrying on with a game that comes from a file.

import { digest } from "../store/digest.js";
import { allGames, newGame, resumeGame, startGame } from "../store/games.js";
import { fromPublished, withoutId } from "../store/records.js";
import { newId } from "../store/storage.js";
import { askFirst } from "../ui/dialog.js";
import { goTo } from "../ui/route.js";
import { say } from "../ui/words.js";
import { bothVersions, takeVersion } from "./versions.js";

/** @import {CheckedGame, GameRecord} from "../referee/types.js" */
/** @import {OpenedFile} from "../store/files.js" */
/** @import {Game} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * Returns a checked game as its players wrote it, with any mistakes, to be corrected on the page.
 * @param {CheckedGame} game
 * @param {OpenedFile} [file]
 * @returns {GameRecord | null} Null if it gives no points at all.
 */
export function recordOf(game, file) {
  // One of our own files is taken as it is, with whatever the referee passes over.
  if (game.record) return fromPublished(file?.json?.format ? file.json : game.record);
  const { rounds, scores, players, rules, junior, title, date } = { ...game, ...game.as_written };
  const start = { format: /** @type {1} */ (1), meta: { title, played: date }, players };
  if (junior) {
    const result = scores && [{ claimed: { penalties: scores } }];
    return result && { ...start, game: "junior", rules: junior, rounds: result };
  }
  const written = rounds.map(({ penalties, absent }) => {
    const known = Object.entries(penalties).flatMap(([name, n]) => (n === null ? [] : [[name, n]]));
    return { ...(absent?.length && { absent }), claimed: { penalties: Object.fromEntries(known) } };
  });
  const record = { ...start, game: "classic", rules, rounds: written };
  if (written.length === 0) return scores && { ...record, scores_before: scores };
  const { scores_before = {} } = game;
  return Object.keys(scores_before).length > 0 ? { ...record, scores_before } : record;
}

/**
 * Makes a file's game the one in progress. If another version of it is here, asks which to use.
 * @param {GameRecord} opened
 */
export function openRecord(opened) {
  const { id, record } = withoutId(opened);
  const origin = digest(record);
  // The same file gives the same game on every device, even if it names no identity.
  const inFile = newGame(record, { id: id ?? origin, origin });
  const games = allGames();
  const sameId = games.filter((game) => game.id === inFile.id);
  // Files of older releases name no identity, and only what is on the sheet can tell.
  const candidates = id ? sameId : games;
  const identical = candidates.find((game) => digest(game.record) === origin);
  const related = sameId[0] ?? games.find((game) => sharesARound(game.record, record));
  if (identical) resume(identical);
  else if (related) askWhichVersion(related, inFile);
  else start(inFile);
}

/** @param {OpenGame} game */
export function resume(game) {
  resumeGame(game);
  goTo("score");
}

/** @param {Game} game */
function start(game) {
  startGame(game);
  goTo("score");
}

/**
 * @param {OpenGame} here
 * @param {Game} inFile
 */
function askWhichVersion(here, inFile) {
  const replace = () => {
    resume(here);
    takeVersion(here, inFile);
  };
  askFirst(
    say("This game is already here"),
    () => bothVersions(here, inFile),
    [say("Open the file as another game"), () => start({ ...inFile, id: newId() })],
    [say("Use the file's version"), replace],
    [say("Carry on with the one here"), () => resume(here), "primary"],
  );
}

/**
 * Whether two records look like versions of one game: the same players on the same day, with at
 * least one round alike.
 * @param {GameRecord} one
 * @param {GameRecord} other
 */
function sharesARound(one, other) {
  const same = (/** @type {unknown} */ first, /** @type {unknown} */ second) =>
    JSON.stringify(first) === JSON.stringify(second);
  return (
    same(one.players, other.players) &&
    same(one.meta?.played, other.meta?.played) &&
    one.rounds.some((round, index) => same(round, other.rounds[index]))
  );
}
