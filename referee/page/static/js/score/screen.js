// Keep score: the standings, the round being written, the sheet and the race.

import { audit } from "../referee/questions.js";
import { changeSetup } from "../store/games.js";
import { h } from "../ui/dom.js";
import { button, notice, panel } from "../ui/parts.js";
import { focusOn } from "../ui/redraw.js";
import { goTo } from "../ui/route.js";
import { settingsFrom } from "../ui/rules-form.js";
import { raceChart } from "./chart.js";
import { entryForm } from "./entry.js";
import { sheetLines, sheetTable } from "./sheet.js";
import { standingsPanel } from "./standings.js";

/** @import {Finding, GameRecord, Report} from "../referee/types.js" */
/** @import {OpenGame} from "../store/games.js" */

/**
 * The last answer, which still holds for the unchanged rounds while a newer one is awaited.
 * @type {{key: string, record: GameRecord, report: Report} | null}
 */
let heard = null;

/** @param {OpenGame} game */
export function scoreScreen(game) {
  const { key, record } = game;
  const { answer, faults = [] } = audit(record);
  if (answer) heard = { key, record, report: answer };
  const last = heard?.key === key ? heard : null;
  const report = last?.report;
  const lines = sheetLines(record, last);

  /** @param {number} round */
  const correct = (round) => {
    game.change((stored) => {
      stored.correcting = round - 1;
    });
    focusOn("entry-title");
  };

  const correcting = record.rounds[game.correcting ?? -1] ? game.correcting : null;
  const ended = answer?.game_over && correcting === null && !game.next.some(Boolean);
  return h(
    "div.columns",
    {},
    h(
      "div.column",
      {},
      standingsPanel(record, report, { isCurrent: Boolean(answer) }),
      h(
        "div.alerts",
        { role: "alert" },
        faults.map(({ message }) => notice("error", message)),
        answer?.findings.map((finding) => findingNotice(game, finding, correct)),
      ),
      ended
        ? button("Play again", () => playAgain(record), { class: "primary wide" })
        : entryForm(game, correcting, answer),
    ),
    lines.length > 0 &&
      h(
        "div.column",
        {},
        panel(
          "sheet",
          "Score sheet",
          sheetTable(record.players, lines, correct),
          h("p.hint", {}, "Totals, with each round's points below. Tap a round to correct it."),
        ),
        report && raceChart(report, record.scores_before),
      ),
  );
}

/**
 * @param {OpenGame} game
 * @param {Finding} finding
 * @param {(round: number) => void} correct
 */
function findingNotice(game, { severity, message, round, pointer }, correct) {
  // An opened record may end in its players' own totals, which playing on makes wrong.
  const forgetResult = () => game.change(({ record }) => delete record.claimed);
  return notice(
    severity,
    h("p", {}, message),
    round !== null && button(`Correct round ${round}`, () => correct(round), { class: "link" }),
    pointer?.startsWith("/claimed") &&
      button("Forget the written result", forgetResult, { class: "link" }),
  );
}

/** @param {GameRecord} record */
function playAgain({ players, rules }) {
  changeSetup((setup) => Object.assign(setup, { names: players, settings: settingsFrom(rules) }));
  goTo("new");
}
