// The games in this browser, and the form that starts the next one.

import { aliasShelf } from "./aliases.js";
import { asGame, asSetup, emptyTable, GAME_VERSION } from "./format.js";
import { unreadablePracticeKeys } from "./practice.js";
import { Shelf } from "./shelf.js";
import { askToKeep, newId } from "./storage.js";
import { undoably } from "./undo.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {Game, Setup} from "./format.js" */

/**
 * Edits a stored document. An edit that removes something passes a message which says what, and
 * can then be undone.
 * @template T
 * @typedef {(edit: (stored: T) => void, removed?: string | false) => void} Change
 */

/**
 * A game as it is stored now, and the way to edit it.
 * @typedef {Game & {key: string, change: Change<Game>}} OpenGame
 */

const games = new Shelf("game", asGame);
const setups = new Shelf("setup", asSetup);

/** Returns the stored games, the one in progress first. */
export function allGames() {
  return games
    .readable()
    .map(({ key, value }) => withEditing(key, value))
    .sort((one, other) => other.opened - one.opened);
}

/** @param {string} key */
export function gameAt(key) {
  const game = games.get(key);
  return game && withEditing(key, game);
}

/**
 * @param {string} key
 * @param {Game} game
 * @returns {OpenGame}
 */
function withEditing(key, game) {
  return { ...game, key, change: editorOf(games, key) };
}

/**
 * @template T
 * @param {Shelf<T>} shelf
 * @param {string} key
 * @returns {Change<T>}
 */
function editorOf(shelf, key) {
  return (edit, removed) => {
    if (!removed) return shelf.change(key, edit);
    shelf.change(key, () => {}); // Migrate it first, so that Undo sees only the edit.
    undoably(key, removed, () => shelf.change(key, edit));
  };
}

/**
 * Returns a game with this record and nothing being entered. It is not stored yet.
 * @param {GameRecord} record
 * @param {Partial<Game>} [fields]
 * @returns {Game}
 */
export function newGame(record, fields = {}) {
  const now = Date.now();
  return {
    version: GAME_VERSION,
    id: newId(),
    started: now,
    opened: now,
    origin: null,
    record,
    next: [],
    corrections: [],
    correcting: null,
    table: emptyTable(),
    ...fields,
  };
}

/**
 * Stores a game as the one in progress.
 * @param {Game} game
 */
export function startGame(game) {
  games.add({ ...game, opened: latestMoment() });
  void askToKeep();
}

/**
 * Stores games among the earlier ones, so that the game in progress stays so.
 * @param {Game[]} added
 * @returns {string[]} Their keys.
 */
export function addGames(added) {
  const latest = (allGames()[0]?.opened ?? Number.POSITIVE_INFINITY) - 1;
  void askToKeep();
  return games.addAll(added.map((game) => ({ ...game, opened: Math.min(game.opened, latest) })));
}

/**
 * Makes an earlier game the one in progress.
 * @param {OpenGame} game
 */
export function resumeGame(game) {
  game.change((stored) => {
    stored.opened = latestMoment();
  });
}

/** Returns a time later than every game's `opened`, even if the clock has been set back. */
function latestMoment() {
  return Math.max(Date.now(), (allGames()[0]?.opened ?? 0) + 1);
}

/** Returns the keys of stored data that is damaged, or from a later release. */
export function unreadableKeys() {
  return [
    ...games.unreadable(),
    ...setups.unreadable(),
    ...aliasShelf.unreadable(),
    ...unreadablePracticeKeys(),
  ];
}

/**
 * Returns the form for a new game as it was last left.
 * @returns {Setup}
 */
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
  for (const { key } of setups.readable().slice(-1)) editorOf(setups, key)(edit, removed);
}
