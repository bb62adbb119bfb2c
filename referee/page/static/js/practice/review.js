// The review after a round: the player's cards that cost most against the advice. Each is judged
// by the advice for the moment when it was played, so luck and the others' hands do not count.

import { cardFace } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { icon, notice, panel } from "../ui/parts.js";
import { tableRows } from "../ui/rows.js";
import { decimal, say } from "../ui/words.js";
import { adviceIn } from "./match.js";

/** @import {RankedCard} from "../referee/types.js" */
/** @import {Decision, PracticeGame} from "../store/practice.js" */
/** @import {Scene} from "./scene.js" */

/**
 * @typedef {object} Verdict
 * @property {Decision} decision
 * @property {RankedCard} played
 * @property {RankedCard} best
 * @property {number} cost How many more points the played card was expected to cost.
 * @property {boolean} isMistake Whether that is more than the margin of the difference.
 */

const MAX_SHOWN = 3;

/** @param {Scene} scene */
export function review(scene) {
  const { decisions } = scene.game;
  if (decisions.length === 0) return null;
  const title = say("Your cards in review");
  const { verdicts, refusal } = judgeAll(scene.game);
  if (refusal) return panel("review", title, notice("warning", refusal));
  if (verdicts.length < decisions.length) {
    const progress = h("span.bar", { "--share": verdicts.length / decisions.length });
    return panel("review", title, summaryLine(say("Comparing them with the advice…")), progress);
  }
  const costliest = verdicts
    .filter(({ cost }) => cost > 0)
    .sort((one, other) => Number(other.isMistake) - Number(one.isMistake) || other.cost - one.cost)
    .slice(0, MAX_SHOWN);
  const items = costliest.map((verdict) => reviewedCard(scene, verdict));
  const method = say(
    "Each card is judged by what you could know when you played it, not by how things turned out.",
  );
  return panel(
    "review",
    title,
    summaryLine(summary(costliest)),
    items.length > 0 && h("ol", {}, items),
    h("p.hint", {}, method),
  );
}

/**
 * Judges the decisions as far as their advice has come. It asks about one at a time, so that a
 * player who goes straight on to the next round does not wait behind all of them.
 * @param {PracticeGame} game
 */
function judgeAll({ decisions, player }) {
  /** @type {Verdict[]} */
  const verdicts = [];
  for (const decision of decisions) {
    const { answer, faults } = adviceIn(decision.match, player);
    if (!answer) return { verdicts, refusal: faults?.[0]?.message };
    const [best] = answer.options;
    const played = answer.options.find(({ card }) => card === decision.card);
    if (!best || !played) return { verdicts, refusal: say("This round cannot be reviewed.") };
    const cost = played.expected_points - best.expected_points;
    // The margins of two estimates combine like the short sides of a right triangle.
    const margin = Math.hypot(played.margin ?? Infinity, best.margin ?? Infinity);
    verdicts.push({ decision, played, best, cost, isMistake: cost > margin });
  }
  return { verdicts };
}

/** @param {string} text */
function summaryLine(text) {
  return h("p", { role: "status" }, text);
}

/** @param {Verdict[]} costliest */
function summary(costliest) {
  if (costliest.length === 0) return say("Well played! Every card was the referee's choice too.");
  if (costliest.some(({ isMistake }) => isMistake)) {
    return say("These cards cost you the most, compared with the referee's advice.");
  }
  return say("No mistakes: no other card would have been clearly better.");
}

/**
 * @param {Scene} scene
 * @param {Verdict} verdict
 */
function reviewedCard({ capabilities }, { decision, played, best, cost, isMistake }) {
  const { turn, rows, marker, hand } = decision;
  const title = say("Turn {number}", { number: turn });
  const judgement = isMistake
    ? [icon("warning"), say("About {points} points more", { points: decimal(cost) })]
    : [icon("tick"), say("No mistake: too close to call")];
  const held = hand.map((card) => cardFace(card));
  return h(
    "li",
    { key: turn, class: isMistake && "mistake" },
    h("div.spread", {}, h("h3", {}, title), h("p.judgement", {}, judgement)),
    h(
      "figure",
      {},
      tableRows(title, { rows, marker }, capabilities),
      h("div.took", { role: "group", "aria-label": say("Your hand") }, held),
    ),
    h(
      "div.comparison",
      {},
      estimate(say("You played"), played),
      estimate(say("The referee's choice"), best),
    ),
  );
}

/**
 * @param {string} label
 * @param {RankedCard} option
 */
function estimate(label, { card, expected_points, margin, text }) {
  const points = `${decimal(expected_points)} ± ${decimal(margin ?? 0)}`;
  const words = [
    h("b", {}, label),
    h("p", {}, say("{points} expected", { points })),
    h("p.hint", {}, text),
  ];
  return h("div.step", {}, cardFace(card), h("div", {}, words));
}
