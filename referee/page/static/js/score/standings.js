// Who leads, how close everyone is to the target, and who has won.

import { isUnreachable } from "../referee/connection.js";
import { h } from "../ui/dom.js";
import { icon, playerName, token, unseen } from "../ui/parts.js";
import { rulesSummary } from "../ui/rules-form.js";
import { count, listing, unitOf } from "../ui/words.js";

/** @import {GameRecord, Report, Standing} from "../referee/types.js" */

/**
 * @param {GameRecord} record
 * @param {Report | undefined} report
 * @param {{isCurrent: boolean}} state Whether the report is about the record as it is now.
 */
export function standingsPanel(record, report, { isCurrent }) {
  const begun = (report ?? record).rounds.length > 0 || Boolean(record.scores_before);
  // An answer is usually a moment away, and until then the old words are calmer than new ones.
  const isBehind = !isCurrent && isUnreachable();
  const [title, detail] = isBehind
    ? ["Written down", "The totals follow when the referee is back."]
    : [headline(report, begun), subline(record, report)];
  const won = isCurrent && Boolean(report?.game_over);
  return h(
    "section.panel.standings",
    { "aria-label": "Standings", "aria-busy": !isCurrent, class: won && "won" },
    h(
      "div.headline",
      { role: "status" },
      won && icon("crown"),
      h("h2", { id: "headline", tabindex: -1 }, title),
      h("p.hint", {}, detail),
    ),
    begun && !isBehind && report && standingsList(report),
  );
}

/**
 * @param {Report | undefined} report
 * @param {boolean} begun
 */
function headline(report, begun) {
  if (!begun) return "A fresh sheet";
  if (!report) return "Adding up";
  if (report.game_over) return outcome(report);
  if (!report.standings) return "The totals are not known";
  const leaders = report.standings.filter(({ place }) => place === 1).map(({ player }) => player);
  if (leaders.length === report.players.length) return "All level";
  return `${listing(leaders)} ${leaders.length > 1 ? "share the lead" : "leads"}`;
}

/** @param {Report} report Of a game that is over. */
export function outcome({ winners }) {
  if (!winners) return "The game is over";
  return `${listing(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;
}

/**
 * @param {GameRecord} record
 * @param {Report | undefined} report
 */
function subline(record, report) {
  const ending = report?.ended_after_round;
  const lead = ending
    ? `Game over after ${count(ending, "round")}`
    : rulesSummary(record.rules, report);
  return `${lead}. Fewest ${unitOf(record.rules)}s wins.`;
}

/** @param {Report} report */
function standingsList(report) {
  const { standings, target, players, game_over } = report;
  if (!standings) return null;
  const highest = Math.max(1, ...standings.map(({ score }) => score));
  const items = standings.map((standing) => {
    const { player, score, place } = standing;
    const seat = players.indexOf(player);
    return h(
      "li",
      { key: player, "data-seat": seat % 10, class: place === 1 && "first" },
      h("span.rank", {}, unseen("Place "), place),
      token(player, seat),
      playerName(player),
      h("span.gap", {}, game_over ? "" : distance(standing, target)),
      h("span.score", {}, unseen("Total "), score),
      h("span.bar", { "--share": Math.min(1, score / (target ?? highest)) }),
    );
  });
  return h("ol.places", {}, items);
}

/**
 * @param {Standing} standing
 * @param {number | null} target
 */
function distance({ score }, target) {
  if (target === null) return "";
  return score < target ? `${target - score} to go` : `reached ${target}`;
}
