// Who leads, how close everyone is to the target, and who has won.

import { rulesSummary, whoWins } from "../rules/terms.js";
import { isJunior } from "../store/records.js";
import { h } from "../ui/dom.js";
import { icon, unseen } from "../ui/parts.js";
import { playerName, token } from "../ui/players.js";
import { listing, plural, say } from "../ui/words.js";

/** @import {GameRecord, Report} from "../referee/types.js" */

/**
 * @param {GameRecord} record
 * @param {{report?: Report & {isAsWritten?: true}, isCurrent: boolean, isBehind: boolean}} known
 */
export function standingsPanel(record, { report, isCurrent, isBehind }) {
  const begun = record.rounds.length > 0 || Boolean(record.scores_before ?? record.claimed);
  const [title, detail] =
    isBehind && begun
      ? [say("Written down"), say("The totals follow when the referee answers.")]
      : [begun ? headline(report) : say("A fresh sheet"), report && subline(record, report)];
  const won = isCurrent && Boolean(report?.game_over);
  const isListed = begun && !isBehind && report;
  return h(
    "section.panel.standings",
    { "aria-label": say("Standings"), "aria-busy": !isCurrent, class: won && "won" },
    h(
      "div.headline",
      { role: "status" },
      won && icon("crown"),
      h("h2", { id: "headline", tabindex: -1 }, title),
      h("p.hint", {}, detail),
    ),
    isListed && standingsList(report),
    isListed && report.isAsWritten && asWrittenHint(),
  );
}

export function asWrittenHint() {
  return h("p.hint", {}, say("These are the totals as written. Not all of them can be right."));
}

/** @param {Report | undefined} report */
export function headline(report) {
  if (!report) return say("Adding up");
  const { game_over, winners, standings, players } = report;
  if (game_over && !winners?.length) return say("The game is over");
  if (game_over && winners) {
    return plural("{players} wins", "{players} share the win", winners.length, {
      players: listing(winners),
    });
  }
  if (!standings) return say("The totals are not known");
  const leaders = standings.filter(({ place }) => place === 1).map(({ player }) => player);
  if (leaders.length === players.length) return say("All level");
  return plural("{players} leads", "{players} share the lead", leaders.length, {
    players: listing(leaders),
  });
}

/**
 * @param {GameRecord} record
 * @param {Report} report
 */
function subline(record, report) {
  const ending = !isJunior(record) && report.ended_after_round;
  const lead = ending
    ? plural("Game over after {count} round", "Game over after {count} rounds", ending)
    : rulesSummary(record, report);
  return `${lead}${lead.endsWith("!") ? "" : "."} ${whoWins(record, report)}`;
}

/** @param {Report} report */
export function standingsList({ standings, target, players, game_over }) {
  if (!standings) return null;
  const highest = Math.max(1, ...standings.map(({ score }) => score));
  const items = standings.map(({ player, score, place }) => {
    const seat = players.indexOf(player);
    return h(
      "li",
      { key: player, "data-seat": seat % 10, class: place === 1 && "first" },
      h("span.rank", {}, unseen(say("Place")), " ", place),
      token(players, seat),
      playerName(player),
      h("span.gap", {}, !game_over && target !== null && distance(score, target)),
      h("span.score", {}, unseen(say("Total")), " ", score),
      h("span.bar", { "--share": Math.min(1, Math.max(0, score) / (target ?? highest)) }),
    );
  });
  return h("ol.places", {}, items);
}

/**
 * @param {number} score
 * @param {number} target
 */
function distance(score, target) {
  return score < target
    ? say("{points} to go", { points: target - score })
    : say("reached {target}", { target });
}
