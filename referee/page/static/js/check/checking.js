// The files being checked, how they are to be read, and what the referee has said of each.

import { checkFile } from "../referee/questions.js";
import { wayFrom } from "../rules/settings.js";
import { gamesIn } from "../store/archive.js";
import { published } from "../store/records.js";
import { note, noted } from "../store/storage.js";
import { redraw } from "../ui/redraw.js";
import { language } from "../ui/words.js";

/** @import {Reply} from "../referee/ask.js" */
/** @import {CheckedFile, CheckedGame, GameRecord, Notation} from "../referee/types.js" */
/** @import {OpenedFile} from "../store/files.js" */
/** @import {Settings} from "../store/format.js" */

/**
 * @typedef {object} Check
 * @property {OpenedFile} file
 * @property {boolean} hasOwnRules Records do, so the rules chosen on this screen are not sent.
 * @property {string} [asked] The settings last sent. A reply to earlier ones is dropped.
 * @property {Reply<CheckedFile>} reply
 * @property {boolean[]} counted By game: whether it counts in the table across the games.
 */

/** @type {Check[]} */
let checks = [];

/**
 * Starts checking these files, in place of those that were open.
 * @param {OpenedFile[]} files
 */
export function checkFiles(files) {
  checks = files.map((file) => {
    const hasOwnRules = Boolean(file.json?.format || gamesIn(file.json));
    return { file, hasOwnRules, reply: {}, counted: [] };
  });
  redraw();
}

/** @param {Check} check */
export function gamesOf({ reply }) {
  return reply.answer?.games ?? [];
}

/** @param {Check} check */
export function countedGames(check) {
  return gamesOf(check).filter((_, index) => check.counted[index]);
}

/**
 * @param {Check} check
 * @param {CheckedGame} game
 */
export function isCounted(check, game) {
  return Boolean(check.counted[gamesOf(check).indexOf(game)]);
}

/**
 * @param {Check} check
 * @param {CheckedGame[]} games
 * @param {boolean} counts
 */
export function setCounted(check, games, counts) {
  for (const game of games) check.counted[gamesOf(check).indexOf(game)] = counts;
  redraw();
}

/**
 * Wraps a game on this page as a file, so that it is checked like one.
 * @param {string} name
 * @param {GameRecord} record
 * @returns {OpenedFile}
 */
export function asFile(name, record) {
  const json = published(record);
  return { name, json, bytes: new TextEncoder().encode(JSON.stringify(json)).buffer };
}

/** Returns the checks, and asks the referee about each file whose settings have changed. */
export function currentChecks() {
  for (const check of checks) {
    const { file } = check;
    const way = check.hasOwnRules || !hasSettings() ? {} : wayFrom(settings());
    const notation = notationOf(file);
    const asked = JSON.stringify([way, notation, language()]);
    if (check.asked === asked || file.refusal) continue;
    Object.assign(check, { asked, reply: {} });
    void checkFile(file.bytes, way, notation).then((reply) => {
      if (check.asked === asked) takeReply(check, reply);
      redraw();
    });
  }
  return checks;
}

/**
 * The games that were left out stay so, unless the file is now read as another number of games.
 * @param {Check} check
 * @param {Reply<CheckedFile>} reply
 */
function takeReply(check, reply) {
  check.reply = reply;
  const games = gamesOf(check);
  if (reply.answer && games.length !== check.counted.length) check.counted = games.map(() => true);
}

/** @param {Check} check */
export function tryAgain(check) {
  check.asked = undefined;
  redraw();
}

// The settings are stored, since a phone may unload the page while the file is being corrected.

/** @returns {Settings} */
export function settings() {
  return noted("check.settings") ?? { variants: [], typed: {} };
}

export function hasSettings() {
  return Boolean(noted("check.settings"));
}

/** @param {(settings: Settings) => void} edit */
export function changeSettings(edit) {
  const changed = settings();
  edit(changed);
  note("check.settings", changed);
}

export function forgetSettings() {
  note("check.settings", null);
}

/**
 * Returns the notation chosen for the file of this name. Only the rules hold for all files.
 * @param {OpenedFile} file
 * @returns {Notation | null}
 */
export function notationOf({ name }) {
  return noted(`check.notation.${name}`) ?? null;
}

/**
 * @param {OpenedFile} file
 * @param {string | null} notation
 */
export function setNotation({ name }, notation) {
  note(`check.notation.${name}`, notation);
}
