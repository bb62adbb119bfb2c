// What the referee makes of one file: a report on each game in it, and a table across them.

import { openRecord, recordOf } from "../games/opening.js";
import { withTotals } from "../round/report.js";
import { objection } from "../rules/settings.js";
import { located } from "../rules/terms.js";
import { reportedLines, sheetTable } from "../score/sheet.js";
import { headline, standingsList } from "../score/standings.js";
import { h } from "../ui/dom.js";
import { bringIntoView, button, complaints, field, icon, menu, notice } from "../ui/parts.js";
import { playerName } from "../ui/players.js";
import { redraw } from "../ui/redraw.js";
import { day, decimal, plural, say } from "../ui/words.js";
import { writtenCells } from "./cells.js";
import { notationOf, setNotation, tryAgain } from "./checking.js";
import { findingList } from "./findings.js";

/** @import {CheckedFile, CheckedGame} from "../referee/types.js" */
/** @import {OpenedFile} from "../store/files.js" */
/** @import {Check} from "./checking.js" */

/**
 * A file may hold a thousand games, so one of several is drawn only once it is unfolded.
 * @type {WeakSet<CheckedGame>}
 */
const unfolded = new WeakSet();

/**
 * @param {Check} check
 * @param {boolean} isAlone
 */
export function fileReport(check, isAlone) {
  const { file, reply } = check;
  const { answer, faults = [], failed } = reply;
  const refusals = faults.map((fault) => (file.json ? located(fault) : objection(fault)));
  const isWaiting = !answer && !file.refusal && faults.length === 0;
  const hasNotation =
    notationOf(file) ||
    (answer?.kind !== "bg_stats" && answer?.games.some(({ record }) => !record));
  return h(
    "section.panel.checked",
    { key: file.bytes },
    h("h2", {}, h("bdi", {}, file.name)),
    complaints(file.refusal ? [file.refusal] : refusals),
    failed && button(say("Try again"), () => tryAgain(check)),
    h("div.alerts", { role: "status" }, isWaiting && h("p.hint", {}, say("Checking…"))),
    answer && games(answer, file, isAlone),
    answer?.notes.map(({ message }) => notice("warning", message)),
    hasNotation && notationMenu(file),
  );
}

/**
 * @param {CheckedFile} answer
 * @param {OpenedFile} file
 * @param {boolean} isAlone
 */
function games({ games, players }, file, isAlone) {
  const [first] = games;
  if (first && games.length === 1 && isAlone) {
    return [
      h("div", { role: "status", mounted: bringIntoView }, verdict(first)),
      ...gameReport(first, file),
    ];
  }
  const folds = games.map((game) => {
    const ontoggle = () => {
      unfolded.add(game);
      redraw();
    };
    const summary = h("summary", {}, verdict(game, games.length > 1));
    const isOpen = unfolded.has(game);
    return h(
      "details",
      { key: game, ontoggle },
      summary,
      isOpen && h("div.column", {}, gameReport(game, file)),
    );
  });
  return [games.length > 1 && acrossGames(players), h("div.folds", {}, folds)];
}

/**
 * @param {CheckedGame} game
 * @param {boolean} [isTitled]
 */
function verdict(game, isTitled) {
  const errors = game.findings.filter(({ severity }) => severity === "error").length;
  const title = {
    consistent: say("It all adds up"),
    inconsistent: plural("{count} mistake found", "{count} mistakes found", errors),
    undetermined: say("The scores cannot be told from this"),
  }[game.verdict];
  const totals = withTotals(game);
  const hasOutcome = totals.standings || totals.winners?.length;
  const facts = [
    isTitled && (game.date ? day(new Date(`${game.date}T12:00`)) : game.title),
    hasOutcome && headline(totals),
    hasOutcome && totals.isAsWritten && say("The totals as written"),
  ];
  return h(
    "span.verdict",
    { class: game.verdict },
    icon(game.verdict === "consistent" ? "tick" : "warning"),
    h("span", {}, h("b", {}, title), " ", facts.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {CheckedGame} game
 * @param {OpenedFile} file
 */
function gameReport(game, file) {
  const record = recordOf(game, file);
  const totals = withTotals(game);
  const scores =
    totals.rounds.length > 0
      ? sheetTable(game.players, reportedLines(totals))
      : standingsList(totals);
  return [
    h("p.reading", {}, game.reading),
    findingList(game, game.record ? record : null),
    writtenCells(game, file),
    scores &&
      h(
        "h3",
        {},
        totals.isAsWritten ? say("The totals as written") : say("The sheet, by the rules"),
      ),
    scores,
    record && button(say("Keep score in this game"), () => openRecord(record)),
  ];
}

/** @param {OpenedFile} file */
function notationMenu(file) {
  const control = menu(
    [
      ["", say("for the referee to work out")],
      ["per_round", say("points per round")],
      ["running", say("running totals")],
      ["countdown", say("counting down")],
      ["totals", say("final totals")],
    ],
    notationOf(file) ?? "",
    (notation) => setNotation(file, notation || null),
  );
  return field(say("The numbers are"), control);
}

/** @param {CheckedFile["players"]} players */
function acrossGames(players) {
  const heads = [say("Player"), say("Games"), say("Wins"), say("Mean place"), say("Mean points")];
  const rows = players.map(({ player, games, wins, mean_place, mean_points }) => {
    const means = [mean_place, mean_points].map((mean) => (mean === null ? "–" : decimal(mean)));
    const cells = [games, wins, ...means].map((figure) => h("td", {}, figure));
    return h("tr", {}, h("th", { scope: "row" }, playerName(player)), cells);
  });
  const head = h(
    "tr",
    {},
    heads.map((title) => h("th", { scope: "col" }, title)),
  );
  return h(
    "div.scroller.across",
    { tabindex: 0, role: "group", "aria-label": say("Across the games") },
    h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
  );
}
