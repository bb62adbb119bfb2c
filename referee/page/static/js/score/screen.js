// Keep score: the standings, the round being written, the sheet and the race.

import { disputeButton } from "../dispute/screen.js";
import { amendGame } from "../games/amend.js";
import { playAgain } from "../games/setup.js";
import { shareButtons } from "../games/share/buttons.js";
import { stayingPlayers } from "../round/attendance.js";
import { waitingCorrectionNotice } from "../round/reopened.js";
import { reportOn } from "../round/report.js";
import { objection } from "../rules/settings.js";
import { isJunior } from "../store/records.js";
import { h } from "../ui/dom.js";
import { bringIntoView, button, complaints, notice, panel } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { raceChart } from "./chart.js";
import { correct } from "./correction.js";
import { entryForm, isCrowded } from "./entry.js";
import { askForStartingTotal } from "./newcomer.js";
import { sheetLines, sheetTable } from "./sheet.js";
import { standingsPanel } from "./standings.js";

/** @import {Fault, Finding, Report} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */
/** @import {Line} from "./sheet.js" */

/** @param {OpenGame} game */
export function scoreScreen(game) {
  const { record } = game;
  const known = reportOn(game);
  const { audited, report, faults, isCurrent, isBehind } = known;
  const lines = sheetLines(record, audited);
  const correcting = record.rounds[game.correcting ?? -1] ? game.correcting : null;
  const hasJuniorResult = isJunior(record) && Boolean(record.rounds[0]?.claimed);
  const isOver = hasJuniorResult || (isCurrent && report?.game_over);
  const form = (!isOver || correcting !== null) && entryForm(game, correcting, report);
  const standings = standingsPanel(record, known);
  const notices = noticesAbout(game, faults, isBehind ? [] : (report?.findings ?? []));
  // Many players' standings would push their fields off a phone's screen.
  const panels =
    form && isCrowded(record)
      ? [...notices, form, standings]
      : [standings, ...notices, form || gameOver(game, isCurrent ? report : undefined)];
  return h(
    "div.columns",
    {},
    h("div.column", {}, ...panels, form && disputeButton(record)),
    lines.length > 0 &&
      h(
        "div.column",
        {},
        sheetPanel(game, lines),
        report && !isJunior(record) && raceChart(report, audited?.record ?? record),
      ),
  );
}

/**
 * @param {OpenGame} game
 * @param {Fault[]} faults
 * @param {Finding[]} findings
 */
function noticesAbout(game, faults, findings) {
  const cannotBePlayed = [...faults, ...findings].some(
    ({ code, pointer }) =>
      code === "incompatible_rules" || /^\/(players|rules)/.test(pointer ?? ""),
  );
  const tableLink = h("a", { href: "#turn" }, say("Go to the table"));
  return [
    complaints(faults.map(objection)),
    h(
      "div.alerts",
      { role: "alert" },
      waitingCorrectionNotice(game, { links: tableLink }),
      withoutRepeats(findings).map((finding, index) => findingNotice(game, finding, index === 0)),
    ),
    cannotBePlayed && button(say("Change names or rules"), () => amendGame(game)),
  ];
}

/**
 * Keeps one of the findings that read the same, and differ only in the field that they point to.
 * @param {Finding[]} findings
 */
function withoutRepeats(findings) {
  const byText = new Map(findings.map((one) => [`${one.round} ${one.message}`, one]));
  return [...byText.values()];
}

/**
 * Returns what stands in place of the form once the game is over.
 * @param {OpenGame} game
 * @param {Report | undefined} report
 */
function gameOver(game, report) {
  const { record, next } = game;
  const unused = say(
    "The points typed for round {number} do not count, because the game is over. They come back if a correction lets it go on.",
    { number: record.rounds.length + 1 },
  );
  const again = () => playAgain({ ...record, players: stayingPlayers(record) });
  return [
    next.some(Boolean) && notice("warning", unused),
    button(say("Play again"), again, { class: "primary wide" }),
    shareButtons(game, report),
  ];
}

/**
 * @param {OpenGame} game
 * @param {Line[]} lines
 */
function sheetPanel(game, lines) {
  return panel(
    "sheet",
    say("Score sheet"),
    sheetTable(game.record.players, lines, {
      round: (index, seat) => correct(game, index, seat),
      startingTotal: (player) => askForStartingTotal(game, player),
    }),
    h("p.hint", {}, say("Totals, with each round's points below. Tap a number to correct it.")),
  );
}

/**
 * @param {OpenGame} game
 * @param {Finding} finding
 * @param {boolean} isFirst
 */
function findingNotice(game, { severity, message, round, pointer }, isFirst) {
  const number = round ?? (isJunior(game.record) && game.record.rounds.length);
  const forgetResult = () =>
    game.change(
      ({ record }) => delete record.claimed,
      say("The result written in the opened file no longer applies."),
    );
  const shown = notice(
    severity,
    h("p", {}, message),
    !!number &&
      button(say("Correct round {number}", { number }), () => correct(game, number - 1), {
        class: "link",
      }),
    Boolean(game.record.claimed && pointer?.startsWith("/claimed")) &&
      button(say("Remove the written result"), forgetResult, { class: "link" }),
  );
  return h("div", { key: message, mounted: isFirst && bringIntoView }, shown);
}
