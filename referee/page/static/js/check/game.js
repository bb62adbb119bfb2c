// The verdict on one checked game, and the report that goes with it.

import { openRecord, recordOf } from "../games/opening.js";
import { withTotals } from "../round/report.js";
import { reportedLines, sheetTable } from "../score/sheet.js";
import { headline, standingsList } from "../score/standings.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/parts.js";
import { day, plural, say } from "../ui/words.js";
import { writtenCells } from "./cells.js";
import { findingList } from "./findings.js";

/** @import {CheckedGame} from "../referee/types.js" */
/** @import {OpenedFile} from "../store/files.js" */

/** @param {CheckedGame} game */
export function warningCount({ findings }) {
  return findings.filter(({ severity }) => severity === "warning").length;
}

/**
 * Returns what tells a game from the others in its file.
 * @param {CheckedGame} game
 */
export function gameLabel({ date, title }) {
  return date ? day(new Date(`${date}T12:00`)) : title;
}

/**
 * The verdict is green only if nothing is wrong and nothing is in doubt.
 * @param {CheckedGame} game
 * @param {boolean} isOneOfSeveral In its file.
 */
export function verdict(game, isOneOfSeveral) {
  const tone = game.verdict === "consistent" && warningCount(game) > 0 ? "doubtful" : game.verdict;
  const totals = withTotals(game);
  const hasOutcome = totals.standings || totals.winners?.length;
  const facts = [
    (isOneOfSeveral || game.date) && gameLabel(game),
    hasOutcome && headline(totals),
    hasOutcome && totals.isAsWritten && say("The totals as written"),
  ];
  return h(
    "span.verdict",
    { class: tone },
    icon(tone === "consistent" ? "tick" : "warning"),
    h("span", {}, h("b", {}, verdictTitle(game)), " ", facts.filter(Boolean).join(" · ")),
  );
}

/** @param {CheckedGame} game */
function verdictTitle(game) {
  const warnings = warningCount(game);
  const errors = game.findings.length - warnings;
  if (game.verdict === "undetermined") return say("There is too little to work out the scores");
  if (errors > 0) return plural("{count} mistake found", "{count} mistakes found", errors);
  if (warnings === 0) return say("It all adds up");
  return plural("No mistakes, but {count} warning", "No mistakes, but {count} warnings", warnings);
}

/**
 * @param {CheckedGame} game
 * @param {OpenedFile} file
 */
export function gameReport(game, file) {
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
        totals.isAsWritten ? say("The totals as written") : say("The sheet as it should be"),
      ),
    scores,
    record && button(say("Keep score in this game"), () => openRecord(record)),
  ];
}
