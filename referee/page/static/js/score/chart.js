// The race: everyone's total, round by round, climbing towards the target.

import { entryFor } from "../referee/types.js";
import { h } from "../ui/dom.js";
import { panel } from "../ui/parts.js";
import { initials } from "../ui/players.js";
import { listing, say } from "../ui/words.js";

/** @import {GameRecord, Report} from "../referee/types.js" */

/**
 * A player's total after a round. Round 0 is the start.
 * @typedef {{round: number, total: number, wasAway: boolean}} Point
 */

const WIDTH = 330;
const HEIGHT = 200;
const LEFT = 24;
const RIGHT = WIDTH - 34;
const TOP = 12;
const BOTTOM = HEIGHT - 24;
const LABEL_SIZE = 17;
const MAX_TICKS = 10;

/**
 * @param {Report} report
 * @param {GameRecord} record
 */
export function raceChart(report, record) {
  const { players, rounds, target } = report;
  const counted = rounds.filter((line) => line.counted);
  const races = players.map((player, seat) => {
    const points = pointsOf(player, report, record);
    return { player, seat, points, total: points.at(-1)?.total ?? 0 };
  });
  if (races.every(({ points }) => points.length < 2)) return null;

  const highest = Math.max(target ?? 1, ...races.map(({ total }) => total));
  const x = (/** @type {number} */ round) => LEFT + ((RIGHT - LEFT) * round) / counted.length;
  const y = (/** @type {number} */ total) => BOTTOM - ((BOTTOM - TOP) * total) / highest;

  const levels = [0, target ?? highest].map((level) =>
    h(
      "g.level",
      { class: level === target && "target" },
      h("line", { x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
      h("text", { x: LEFT - 5, y: y(level) + 4 }, level),
    ),
  );
  const ticks = counted
    .filter(({ round }) => round % Math.ceil(counted.length / MAX_TICKS) === 0)
    .map(({ round }) => h("text.tick", { x: x(round), y: HEIGHT - 6 }, round));

  races.sort((one, other) => other.total - one.total);
  const heights = spreadLabels(races.map(({ total }) => y(total)));
  const lines = races.map(({ player, seat, points, total }, index) => {
    const end = { x: x(points.at(-1)?.round ?? 0), y: y(total) };
    const label = { x: WIDTH - 10, y: heights[index] ?? end.y };
    const stretches = points.slice(1).map((to, step) => {
      const from = points[step] ?? to;
      const ends = { x1: x(from.round), y1: y(from.total), x2: x(to.round), y2: y(to.total) };
      return h("line.stretch", { ...ends, class: to.wasAway && "away" });
    });
    const dots = points
      .filter(({ round, wasAway }) => round > 0 && !wasAway)
      .map((point) => h("circle", { cx: x(point.round), cy: y(point.total), r: 3 }));
    return h(
      "g.runner",
      { key: player, "data-seat": seat % 10 },
      stretches,
      h("line", { x1: end.x, y1: end.y, x2: label.x, y2: label.y }),
      dots,
      h("circle.badge", { cx: label.x, cy: label.y, r: LABEL_SIZE / 2 - 0.5 }),
      h("text", { x: label.x, y: label.y + 3.5 }, initials(players, seat)),
    );
  });

  const totals = listing(races.map(({ player, total }) => `${player} ${total}`));
  const drawing = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": say("Totals by round, now at {totals}", { totals }),
  };
  const anyoneWasAway = races.some(({ points }) => points.some(({ wasAway }) => wasAway));
  return panel(
    "race",
    say("The race"),
    h("svg.chart", drawing, levels, ticks, lines),
    anyoneWasAway && h("p.hint", {}, say("A line is dotted where its player was away.")),
  );
}

/**
 * Lists a player's known totals. A late joiner's begin just before their first round.
 * @param {string} player
 * @param {Report} report
 * @param {GameRecord} record
 * @returns {Point[]}
 */
function pointsOf(player, { rounds }, record) {
  const points = [{ round: 0, total: entryFor(record.scores_before, player) ?? 0, wasAway: false }];
  for (const { round, running, absent } of rounds.filter(({ counted }) => counted)) {
    const total = entryFor(running, player) ?? null;
    if (total === null) continue;
    const wasAway = Boolean(absent?.includes(player));
    const hasNotJoined = wasAway && points.length === 1;
    if (hasNotJoined) points[0] = { round, total, wasAway: false };
    else points.push({ round, total, wasAway });
  }
  return points;
}

/**
 * Moves labels apart so that none covers another.
 * @param {number[]} heights From the top down.
 */
function spreadLabels(heights) {
  // With more than ten players, they overlap a little rather than leave the chart.
  const spacing = Math.min(LABEL_SIZE, BOTTOM / heights.length);
  let previous = Number.NEGATIVE_INFINITY;
  return heights.map((height, index) => {
    const lowest = BOTTOM - (heights.length - 1 - index) * spacing;
    previous = Math.min(Math.max(height, previous + spacing), lowest);
    return previous;
  });
}
