// All games in one file, just as they are stored, with whatever was still being entered.

import { plural } from "../ui/words.js";
import { asGame } from "./format.js";
import { addGame, allGames } from "./games.js";

/** @import {Game} from "./format.js" */
/** @import {OpenGame} from "./games.js" */

const KIND = "referee games";

export function archive() {
  return { kind: KIND, games: allGames().map(asStored) };
}

/** @param {OpenGame} game */
function asStored({ key, change, ...game }) {
  return game;
}

/**
 * @param {any} json
 * @returns {(Game | null)[] | null} Null if it is no archive, and for each game that is unreadable.
 */
export function gamesIn(json) {
  if (json?.kind !== KIND || !Array.isArray(json.games)) return null;
  return json.games.map((/** @type {unknown} */ game) => {
    try {
      return asGame(game);
    } catch {
      return null;
    }
  });
}

/** @param {number} unread How many of a file's games cannot be read. */
export function damaged(unread) {
  return plural(
    "{count} game in the file is damaged, or from a newer release.",
    "{count} games in the file are damaged, or from a newer release.",
    unread,
  );
}

/**
 * Adds the games that are not here already. None is replaced, and the one in progress stays so.
 * @param {Game[]} games
 * @returns {number} How many were added.
 */
export function restore(games) {
  const present = allGames();
  const contents = (/** @type {Game} */ game) => JSON.stringify({ ...game, opened: 0 });
  const here = new Set(present.map((game) => contents(asStored(game))));
  const missing = games.filter((game) => !here.has(contents(game)));
  const latest = (present[0]?.opened ?? Number.POSITIVE_INFINITY) - 1;
  for (const game of missing) addGame({ ...game, opened: Math.min(game.opened, latest) });
  return missing.length;
}
