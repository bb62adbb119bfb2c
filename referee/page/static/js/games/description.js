// A game in a few lines: who won, the totals, and when and how it was played.

import { audit } from "../referee/questions.js";
import { withTotals } from "../round/report.js";
import { gameName } from "../rules/terms.js";
import { asWrittenHint, headline } from "../score/standings.js";
import { isJunior } from "../store/records.js";
import { h } from "../ui/dom.js";
import { listing, plural } from "../ui/words.js";
import { when } from "./when.js";

/** @import {GameRecord} from "../referee/types.js" */
/** @import {Dated} from "./when.js" */

/** @param {Dated} game */
export function description(game) {
  const { record } = game;
  const report = reportIfBegun(record);
  const totals = report?.standings?.map(({ player, score }) => `${player}\u00a0${score}`);
  const title = record.meta?.title;
  const rounds = isJunior(record) ? 0 : record.rounds.length;
  const facts = [
    typeof title === "string" && title,
    when(game),
    gameName(record),
    rounds > 0 && plural("{count} round", "{count} rounds", rounds),
  ];
  return h(
    "div",
    {},
    report && h("p", {}, h("b", {}, headline(report))),
    h("p", {}, totals?.join(" · ") ?? listing(record.players)),
    report?.isAsWritten && asWrittenHint(),
    h("p.hint", {}, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * Returns the referee's report, once it has come, unless nothing is on the sheet yet.
 * @param {GameRecord} record
 */
export function reportIfBegun(record) {
  const { answer } = hasBegun(record) ? audit(record) : {};
  return answer && withTotals(answer);
}

/** @param {GameRecord} record */
export function hasBegun(record) {
  return record.rounds.length > 0 || Boolean(record.scores_before ?? record.claimed);
}
