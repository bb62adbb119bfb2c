// One person's share of opponents beaten: a dot for each game, and a line for all games so far.

import { h } from "../../ui/dom.js";
import { percent, say } from "../../ui/words.js";
import { when } from "../when.js";

/** @import {Game} from "../../store/format.js" */
/** @import {PlayedGame} from "./tally.js" */

const WIDTH = 330;
const HEIGHT = 170;
const PLOT = { left: 42, right: WIDTH - 4, top: 10, bottom: HEIGHT - 28 };
// With more games than this, the dots are drawn small and faint.
const FEW_GAMES = 40;

/**
 * @param {PlayedGame[]} results Oldest first.
 * @param {Game[]} games The games that the results' indexes point into.
 */
export function historyChart(results, games) {
  const last = results.at(-1);
  if (!last) return null;
  const step = (PLOT.right - PLOT.left) / results.length;
  const x = (/** @type {number} */ position) => PLOT.left + step * (position + 0.5);
  const y = (/** @type {number | null} */ share) =>
    PLOT.bottom - (PLOT.bottom - PLOT.top) * (share ?? 0);
  const dayOf = (/** @type {PlayedGame} */ { index }) => (games[index] ? when(games[index]) : "");

  const levels = [0, 0.5, 1].map((share) =>
    h(
      "g.level",
      {},
      h("line", { x1: PLOT.left, x2: PLOT.right, y1: y(share), y2: y(share) }),
      h("text", { x: PLOT.left - 5, y: y(share) + 4 }, percent(share)),
    ),
  );
  // All the dots of one colour are one path of empty strokes, whose round ends are the dots.
  const dots = (/** @type {boolean} */ won) => {
    const strokes = results.map(({ place, opponents_beaten }, position) =>
      (place === 1) === won ? `M${x(position)},${y(opponents_beaten)}h0` : "",
    );
    return h("path.dots", { class: won && "wins", d: strokes.join("") });
  };
  const points = results.map((one, position) => `${x(position)},${y(one.opponents_beaten_so_far)}`);

  const [from, to] = [dayOf(results[0] ?? last), dayOf(last)];
  const share = percent(last.opponents_beaten_so_far ?? 0);
  const drawing = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    class: results.length > FEW_GAMES && "crowded",
    role: "img",
    "aria-label": say("Opponents beaten from {from} to {to}: {share} in all", { from, to, share }),
  };
  return h(
    "svg.chart.history",
    drawing,
    levels,
    dots(false),
    dots(true),
    h("polyline", { points: points.join(" ") }),
    h("text.from", { x: PLOT.left, y: HEIGHT - 6 }, from),
    to !== from && h("text.to", { x: PLOT.right, y: HEIGHT - 6 }, to),
  );
}
