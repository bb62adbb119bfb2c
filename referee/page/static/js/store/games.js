// The games in this browser, and the form that starts the next one.

import { asGame, asSetup, emptyTable, GAME_VERSION } from "./format.js";
import { Shelf } from "./shelf.js";
import { askToKeep } from "./storage.js";
import { undoably } from "./undo.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {Game, Setup} from "./format.js" */

/**
 * An edit that removes something says what, and can then be undone.
 * @template T
 * @typedef {(edit: (stored: T) => void, removed?: string | false) => void} Change
 */

/**
 * A game as it is stored now, and the way to edit it.
 * @typedef {Game & {key: string, change: Change<Game>}} OpenGame
 */

const games = new Shelf("game", asGame);
const setups = new Shelf("setup", asSetup);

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
  return { ...game, key, change: changing(games, key) };
}

/**
 * @template T
 * @param {Shelf<T>} shelf
 * @param {string} key
 * @returns {Change<T>}
 */
function changing(shelf, key) {
  return (edit, removed) => {
    if (!removed) return shelf.change(key, edit);
    shelf.change(key, () => {}); // In today's version, so that only the edit differs.
    undoably(key, removed, () => shelf.change(key, edit));
  };
}

/**
 * @param {GameRecord} record
 * @param {string | null} [origin]
 */
export function startGame(record, origin = null) {
  addGame({
    version: GAME_VERSION,
    started: Date.now(),
    opened: latestMoment(),
    origin,
    record,
    next: [],
    corrections: [],
    correcting: null,
    table: emptyTable(),
  });
}

/** @param {Game} game */
export function addGame(game) {
  games.add(game);
  void askToKeep();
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
      version: 1,
      names: ["", "", "", ""],
      settings: { variants: [], typed: {} },
    }
  );
}

/** @type {Change<Setup>} */
export function changeSetup(edit, removed) {
  if (setups.readable().length === 0) setups.add(currentSetup());
  for (const { key } of setups.readable().slice(-1)) changing(setups, key)(edit, removed);
}
