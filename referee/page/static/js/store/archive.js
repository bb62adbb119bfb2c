// The file of all games: each as it is stored, with whatever was still being entered.

import { plural } from "../ui/words.js";
import { addAliases, allAliases, isAliasList } from "./aliases.js";
import { digest } from "./digest.js";
import { asGame } from "./format.js";
import { addGames, allGames } from "./games.js";

/** @import {Game} from "./format.js" */
/** @import {OpenGame} from "./games.js" */

/**
 * A game that is both here and in a file, with something else on its sheet.
 * @typedef {{key: string, inFile: Game}} Difference
 */

const KIND = "referee games";

/** Returns the contents of the file. */
export function archive() {
  const aliases = allAliases();
  return { ...archiveOf(allGames()), ...(aliases.length > 0 && { aliases }) };
}

/** @param {OpenGame[]} games */
export function archiveOf(games) {
  return { kind: KIND, games: games.map(asStored) };
}

/** @param {OpenGame} game */
function asStored({ key, change, ...game }) {
  return game;
}

/**
 * Returns a file's games in today's version, with null for each that cannot be read.
 * @param {any} json
 * @returns {(Game | null)[] | null} Null if this is not a file of all games.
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
    "{count} game in the file is damaged, or from a newer version of this page.",
    "{count} games in the file are damaged, or from a newer version of this page.",
    unread,
  );
}

/**
 * Adds a file's games and aliases where they are missing here. No game is replaced.
 * @param {Game[]} games
 * @param {unknown} aliases
 * @returns {{added: number, differences: Difference[]}}
 */
export function restore(games, aliases) {
  // A stored game stands for one game of the file only. Older releases made copies of a game,
  // which share its identity, so games that are the same in every way are paired first.
  const unpaired = new Set(allGames());
  const pair = (/** @type {(here: OpenGame) => boolean} */ matches) => {
    const partner = [...unpaired].find(matches);
    if (partner) unpaired.delete(partner);
    return partner;
  };
  const notIdentical = games.filter(
    ({ id, record }) => !pair((here) => here.id === id && digest(here.record) === digest(record)),
  );
  const missing = [];
  const differences = [];
  for (const game of notIdentical) {
    const here = pair(({ id }) => id === game.id);
    if (here) differences.push({ key: here.key, inFile: game });
    else missing.push(game);
  }
  addGames(missing);
  if (isAliasList(aliases)) addAliases(/** @type {any} */ (aliases));
  return { added: missing.length, differences };
}
