// The games in this browser, and the form that starts the next one.

import { emptyTable, isGame, isSetup, VERSION } from "./format.js";
import { Shelf } from "./shelf.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {Game, Setup} from "./format.js" */

/**
 * A game as it is stored now, and the way to edit it.
 * @typedef {Game & {key: string, change: (edit: (game: Game) => void) => void}} OpenGame
 */

/** @type {Shelf<Game>} */
const games = new Shelf("game", isGame);
/** @type {Shelf<Setup>} */
const setups = new Shelf("setup", isSetup);

/** @returns {OpenGame[]} The game in progress comes first. */
export function allGames() {
  return games
    .readable()
    .map(({ key, value }) => opened(key, value))
    .sort((one, other) => other.opened - one.opened);
}

/** @param {string} key */
export function gameAt(key) {
  const game = games.get(key);
  return game && opened(key, game);
}

/**
 * @param {string} key
 * @param {Game} game
 * @returns {OpenGame}
 */
function opened(key, game) {
  return { ...game, key, change: (edit) => games.change(key, edit) };
}

/** @param {GameRecord} record */
export function startGame(record) {
  games.add({
    version: VERSION,
    started: Date.now(),
    opened: latestMoment(),
    record,
    next: [],
    corrections: [],
    correcting: null,
    table: emptyTable(),
  });
}

/**
 * Carries on with a record, without making a second copy of a game that is already here.
 * @param {GameRecord} record
 */
export function openRecord(record) {
  const text = JSON.stringify(record);
  const same = allGames().find((game) => JSON.stringify(game.record) === text);
  if (same) resumeGame(same);
  else startGame(record);
}

/** @param {OpenGame} game */
export function resumeGame(game) {
  game.change((stored) => {
    stored.opened = latestMoment();
  });
}

/** Later than every other game's, even if the clock has been set back. */
function latestMoment() {
  return Math.max(Date.now(), (allGames()[0]?.opened ?? 0) + 1);
}

export function unreadableKeys() {
  return [...games.unreadable(), ...setups.unreadable()];
}

/** @returns {Setup} */
export function currentSetup() {
  return (
    setups.readable().at(-1)?.value ?? {
      version: VERSION,
      names: ["", "", "", ""],
      settings: { variants: [], typed: {} },
    }
  );
}

/** @param {(setup: Setup) => void} edit */
export function changeSetup(edit) {
  if (setups.readable().length === 0) setups.add(currentSetup());
  for (const { key } of setups.readable().slice(-1)) setups.change(key, edit);
}
