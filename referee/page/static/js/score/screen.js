// Keep score: the standings, the round being written, the sheet and the race.

import { amendGame } from "../games/amend.js";
import { playAgain } from "../games/setup.js";
import { reportOn } from "../round/report.js";
import { objection } from "../rules/settings.js";
import { isJunior } from "../store/records.js";
import { h } from "../ui/dom.js";
import { bringIntoView, button, complaints, notice, panel } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { raceChart } from "./chart.js";
import { correct } from "./correction.js";
import { entryForm } from "./entry.js";
import { sheetLines, sheetTable } from "./sheet.js";
import { standingsPanel } from "./standings.js";

/** @import {Finding} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */

/** @param {OpenGame} game */
export function scoreScreen(game) {
  const { record } = game;
  const known = reportOn(game);
  const { heard, report, faults, isCurrent, isBehind } = known;
  const lines = sheetLines(record, heard);
  const findings = isBehind ? [] : (report?.findings ?? []);
  const cannotBePlayed = [...faults, ...findings].some(({ pointer }) =>
    /^\/(players|rules)/.test(pointer ?? ""),
  );
  const correcting = record.rounds[game.correcting ?? -1] ? game.correcting : null;
  const hasAllRounds = isJunior(record) && Boolean(record.rounds[0]?.claimed);
  const isOver = hasAllRounds || (isCurrent && report?.game_over && !game.next.some(Boolean));
  return h(
    "div.columns",
    {},
    h(
      "div.column",
      {},
      standingsPanel(record, known),
      complaints(faults.map(objection)),
      h(
        "div.alerts",
        { role: "alert" },
        findings.map((finding, index) => findingNotice(game, finding, index === 0)),
      ),
      cannotBePlayed && button(say("Change names or rules"), () => amendGame(game)),
      isOver && correcting === null
        ? button(say("Play again"), () => playAgain(record), { class: "primary wide" })
        : entryForm(game, correcting, report),
    ),
    lines.length > 0 &&
      h(
        "div.column",
        {},
        panel(
          "sheet",
          say("Score sheet"),
          sheetTable(record.players, lines, (index, seat) => correct(game, index, seat)),
          h(
            "p.hint",
            {},
            say("Totals, with each round's points below. Tap a number to correct it."),
          ),
        ),
        report && !isJunior(record) && raceChart(report, record.scores_before),
      ),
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
      say("The result written in the opened file no longer holds."),
    );
  const shown = notice(
    severity,
    h("p", {}, message),
    !!number &&
      button(say("Correct round {number}", { number }), () => correct(game, number - 1), {
        class: "link",
      }),
    Boolean(game.record.claimed && pointer?.startsWith("/claimed")) &&
      button(say("Forget the written result"), forgetResult, { class: "link" }),
  );
  return h("div", { key: message, mounted: isFirst && bringIntoView }, shown);
}
