// The race: everyone's total, round by round, climbing towards the target.

import { entryFor } from "../referee/types.js";
import { h } from "../ui/dom.js";
import { panel } from "../ui/parts.js";
import { initials } from "../ui/players.js";
import { listing, say } from "../ui/words.js";

/** @import {Report} from "../referee/types.js" */

const WIDTH = 330;
const HEIGHT = 200;
const LEFT = 24;
const RIGHT = WIDTH - 34;
const TOP = 12;
const BOTTOM = HEIGHT - 24;
const LABEL = 17;
const MAX_TICKS = 10;

/**
 * @param {Report} report
 * @param {Record<string, number> | null | undefined} scoresBefore
 */
export function raceChart({ players, rounds, target }, scoresBefore) {
  const counted = rounds.filter((line) => line.counted);
  const races = players.map((player, seat) => {
    const running = counted.map((line) => entryFor(line.running, player) ?? null);
    const totals = [entryFor(scoresBefore, player) ?? 0, ...running].filter((n) => n !== null);
    return { player, seat, totals, total: totals.at(-1) ?? 0 };
  });
  if (races.every(({ totals }) => totals.length < 2)) return null;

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
  const heights = spread(races.map(({ total }) => y(total)));
  const lines = races.map(({ player, seat, totals, total }, index) => {
    const end = { x: x(totals.length - 1), y: y(total) };
    const label = { x: WIDTH - 10, y: heights[index] ?? end.y };
    return h(
      "g.runner",
      { key: player, "data-seat": seat % 10 },
      h("polyline", { points: totals.map((n, round) => `${x(round)},${y(n)}`).join(" ") }),
      h("line", { x1: end.x, y1: end.y, x2: label.x, y2: label.y }),
      totals.map((n, round) => round > 0 && h("circle", { cx: x(round), cy: y(n), r: 3 })),
      h("circle.badge", { cx: label.x, cy: label.y, r: LABEL / 2 - 0.5 }),
      h("text", { x: label.x, y: label.y + 3.5 }, initials(players, seat)),
    );
  });

  const totals = listing(races.map(({ player, total }) => `${player} ${total}`));
  const drawing = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": say("Totals by round, now at {totals}", { totals }),
  };
  return panel("race", say("The race"), h("svg.chart", drawing, levels, ticks, lines));
}

/**
 * Moves labels apart so that none covers another.
 * @param {number[]} heights From the top down.
 */
function spread(heights) {
  let previous = Number.NEGATIVE_INFINITY;
  return heights.map((height, index) => {
    const lowest = BOTTOM - (heights.length - 1 - index) * LABEL;
    previous = Math.min(Math.max(height, previous + LABEL), lowest);
    return previous;
  });
}
