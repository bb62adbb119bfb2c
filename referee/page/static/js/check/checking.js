// The files being checked, how they are to be read, and what the referee has said of each.

import { when } from "../games/when.js";
import { checkFile } from "../referee/questions.js";
import { wayFrom } from "../rules/settings.js";
import { damaged, gamesIn } from "../store/archive.js";
import { published } from "../store/records.js";
import { note, noted } from "../store/storage.js";
import { redraw } from "../ui/redraw.js";
import { language, listing } from "../ui/words.js";

/** @import {Reply} from "../referee/ask.js" */
/** @import {CheckedFile, GameRecord, Notation} from "../referee/types.js" */
/** @import {OpenedFile} from "../store/files.js" */
/** @import {Settings} from "../store/format.js" */

/**
 * `asked` tells what the reply is a reply to, so that it never stands for another question.
 * @typedef {{file: OpenedFile, asked?: string, reply: Reply<CheckedFile>}} Check
 */

/** @type {Check[]} */
let checks = [];

/** @param {OpenedFile[]} files */
export function checkFiles(files) {
  checks = files.flatMap(unpacked).map((file) => ({ file, reply: {} }));
  redraw();
}

/**
 * A file of all games stands for each of them, and itself for those that cannot be read.
 * @param {OpenedFile} file
 * @returns {OpenedFile[]}
 */
function unpacked(file) {
  const games = gamesIn(file.json);
  if (!games?.length) return [file];
  const readable = games.filter((game) => game !== null);
  const unread = games.length - readable.length;
  return [
    ...(unread > 0 ? [{ ...file, refusal: damaged(unread) }] : []),
    ...readable.map((game) =>
      asFile(`${listing(game.record.players)} · ${when(game)}`, game.record),
    ),
  ];
}

/**
 * @param {string} name
 * @param {GameRecord} record
 * @returns {OpenedFile}
 */
export function asFile(name, record) {
  const json = published(record);
  return { name, json, bytes: new TextEncoder().encode(JSON.stringify(json)).buffer };
}

/** Asks about each file that has not been asked about in this way. */
export function currentChecks() {
  for (const check of checks) {
    const { file } = check;
    // A record has its own rules.
    const way = file.json?.format || !hasSettings() ? {} : wayFrom(settings());
    const notation = notationOf(file);
    const asked = JSON.stringify([way, notation, language()]);
    if (check.asked === asked || file.refusal) continue;
    Object.assign(check, { asked, reply: {} });
    void checkFile(file.bytes, way, notation).then((reply) => {
      if (check.asked === asked) check.reply = reply;
      redraw();
    });
  }
  return checks;
}

/** @param {Check} check */
export function tryAgain(check) {
  check.asked = undefined;
  redraw();
}

// Settings outlast a reload, since a phone may drop the page while the file is being mended.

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
 * Rules hold for a club's every file, but a notation only for the file of this name.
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
