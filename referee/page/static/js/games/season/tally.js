// Asking the referee for the table across some games.

import { ask } from "../../referee/ask.js";
import { allAliases } from "../../store/aliases.js";
import { resultOf } from "./results.js";

/** @import {Reply} from "../../referee/ask.js" */
/** @import {Game} from "../../store/format.js" */

/**
 * @typedef {object} Tally
 * @property {string} player
 * @property {number} games
 * @property {number} wins
 * @property {number | null} mean_points
 * @property {number | null} opponents_beaten
 */

/**
 * @typedef {object} PlayedGame
 * @property {number} index
 * @property {number} place
 * @property {number} player_count
 * @property {number} score
 * @property {number | null} opponents_beaten
 * @property {number | null} opponents_beaten_so_far
 */

/**
 * @typedef {{player: string, games: number, ahead: number, level: number, behind: number}} HeadToHead
 * @typedef {{player: string, results: PlayedGame[], opponents: HeadToHead[]}} History
 * @typedef {{players: Tally[], unit: string, history: History | null}} SeasonTable
 */

/**
 * @param {Game[]} games Oldest first, and each with its result known.
 * @param {string} [player] Whose history to add.
 * @returns {Reply<SeasonTable>}
 */
export function tally(games, player) {
  const results = games.map((game) => {
    const { players, game: kind, rules } = game.record;
    const { standings, left } = resultOf(game) ?? {};
    return { players, standings, left, game: kind, scoring: rules?.scoring };
  });
  const body = { games: results, aliases: allAliases(), player };
  return ask("v1/games/tally", body, { figuresOnly: true });
}
