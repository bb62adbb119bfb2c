// Check a game: a saved record or a CSV sheet, and what the referee finds in it.

import { checkRecord, checkSheet } from "../referee/questions.js";
import { readGameFile } from "../store/files.js";
import { openRecord } from "../store/games.js";
import { h } from "../ui/dom.js";
import { button, complaints, fileButton, panel, switcher } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { rulesForm, rulesFrom, rulesSummary, settingsFrom } from "../ui/rules-form.js";
import { located } from "../ui/words.js";
import { findingsPanel, scoresPanel, verdictPanel } from "./report.js";

/** @import {Reply} from "../referee/ask.js" */
/** @import {GameRecord, Notation, Report} from "../referee/types.js" */
/** @import {GameFile} from "../store/files.js" */
/** @import {Settings} from "../store/format.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * A CSV says nothing of its notation and rules, so the person may.
 * @typedef {{file: GameFile, notation: Notation | null, settings: Settings}} Question
 */

const THIS_GAME = "This game";

/** @type {[Notation, string][]} */
const NOTATIONS = [
  ["per_round", "Points per round"],
  ["running", "Running totals"],
  ["countdown", "Counting down"],
];

/** @type {Question | null} */
let question = null;
/** @type {Reply<Report>} */
let reply = {};

// The game in progress moves on elsewhere, so its check would be out of date on return.
addEventListener("hashchange", () => {
  if (question?.file.name !== THIS_GAME) return;
  question = null;
  reply = {};
});

/** @param {OpenGame} [game] */
export function checkScreen(game) {
  const { answer, faults = [] } = reply;
  const record = question?.file.record ?? null;
  const scores = answer && scoresPanel(answer, carryOnButton(answer, record));
  return h(
    "div.columns",
    {},
    h(
      "div.column",
      {},
      openPanel(game),
      complaints(faults.map(located)),
      h("div.alerts", { role: "status" }, question && status(question, reply)),
      question && !question.file.isRecord && !question.file.refusal && readingPanel(question),
      answer && findingsPanel(answer, record),
    ),
    scores && h("div.column", {}, scores),
  );
}

/**
 * @param {Question} asked
 * @param {Reply<Report>} reply
 */
function status({ file }, { answer, faults }) {
  if (answer) return verdictPanel(file.name, answer);
  return !faults && h("p.hint", {}, `Checking ${file.name}…`);
}

/** @param {OpenGame} [game] */
function openPanel(game) {
  const thisGame = () => open(new File([JSON.stringify(game?.record)], THIS_GAME));
  return panel(
    "open",
    "Was it scored right?",
    !question &&
      h(
        "p.hint",
        {},
        "Open a saved game or a CSV score sheet. The referee replays it and shows where it ",
        "went wrong. Your own games stay as they are.",
      ),
    h(
      "div.buttons",
      {},
      fileButton("Open a file", open, { class: !question && "primary" }),
      game && button("Check this game", thisGame),
    ),
  );
}

/** @param {Question} asked */
function readingPanel(asked) {
  const { notation, settings } = asked;
  const changeRules = (/** @type {(settings: Settings) => void} */ edit) => {
    edit(settings);
    void check({ ...asked });
  };
  return panel(
    "reading",
    "The numbers on the sheet are",
    switcher("Notation", NOTATIONS, notation ?? reply.answer?.notation ?? null, (chosen) =>
      check({ ...asked, notation: chosen }),
    ),
    h(
      "details",
      {},
      h("summary", {}, h("b", {}, "Rules"), rulesSummary(rulesFrom(settings), reply.answer)),
      rulesForm(settings, changeRules),
    ),
  );
}

/**
 * @param {Report} report
 * @param {GameRecord | null} record
 */
function carryOnButton(report, record) {
  const game = record ?? (report.verdict === "consistent" && recordOfSheet(report));
  if (!game || game.game === "junior") return null;
  return button("Keep score in this game", () => {
    openRecord(game);
    goTo("score");
  });
}

/**
 * @param {Report} report Of a sheet whose points are all known.
 * @returns {GameRecord}
 */
function recordOfSheet({ rules, players, rounds }) {
  const written = rounds.map(({ penalties }) => ({
    claimed: { penalties: /** @type {Record<string, number>} */ (penalties) },
  }));
  return { format: 1, game: "classic", rules, players, rounds: written };
}

/** @param {File} chosen */
async function open(chosen) {
  const file = await readGameFile(chosen);
  reply = {};
  await check({ file, notation: null, settings: settingsFrom(null) });
}

/** @param {Question} asked */
async function check(asked) {
  question = asked;
  redraw();
  const answered = await replyTo(asked);
  if (question === asked) reply = answered; // Otherwise a newer question has overtaken it.
  redraw();
}

/**
 * @param {Question} asked
 * @returns {Promise<Reply<Report>>}
 */
async function replyTo({ file, notation, settings }) {
  const { bytes, isRecord, record, refusal } = file;
  if (refusal) return { faults: [{ code: "unreadable", pointer: null, message: refusal }] };
  if (isRecord) return checkRecord(bytes, record?.game === "junior");
  return checkSheet(bytes, { ...rulesFrom(settings), notation });
}
