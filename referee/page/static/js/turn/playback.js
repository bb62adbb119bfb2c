// Showing a turn one card at a time, or all at once for those who prefer no motion.

import { prefersCalm, redraw } from "../ui/redraw.js";

/** @import {State, Step} from "../referee/types.js" */

const STEP_MS = 1100;
const FLIGHT_MS = 450;

let showing = "";
let shown = 0;
/**
 * How many steps the table shows while someone looks back at an earlier one.
 * @type {number | null}
 */
let held = null;
let timer = 0;

/**
 * How many of a turn's steps have been shown so far, and how many the table is to show now.
 * @param {string} turn Anything that tells this turn from others.
 * @param {number} steps
 */
export function playback(turn, steps) {
  if (turn !== showing) {
    rewind();
    showing = turn;
  }
  if (prefersCalm()) shown = steps;
  if (shown < steps) timer ||= setTimeout(advance, shown === 0 ? STEP_MS / 4 : STEP_MS);
  return { shown: Math.min(shown, steps), onTable: Math.min(held ?? shown, steps) };
}

function advance() {
  timer = 0;
  shown += 1;
  redraw();
}

export function rewind() {
  skipTo(0);
}

/** @param {number} steps */
export function skipTo(steps) {
  clearTimeout(timer);
  timer = 0;
  shown = steps;
  lookBackAt(null);
}

/** @param {number | null} steps Null to return to the present. */
export function lookBackAt(steps) {
  held = steps;
  redraw();
}

/**
 * The table after some steps, each of which says how it left its row and the marker.
 * @param {State} state
 * @param {Step[]} steps
 */
export function tableAfter(state, steps) {
  const rows = [...state.rows];
  for (const step of steps) rows[step.row - 1] = step.row_after;
  return { rows, marker: steps.at(-1)?.marker ?? state.marker };
}

/**
 * Flies a card that has just been drawn in its row there from its owner's seat.
 * @param {Element} card
 * @param {number} number
 */
export function flyIn(card, number) {
  const from = document.querySelector(`[data-played="${number}"]`)?.getBoundingClientRect();
  if (!from || prefersCalm()) return;
  const to = card.getBoundingClientRect();
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  card.animate({ translate }, { duration: FLIGHT_MS, easing: "cubic-bezier(.2, .8, .3, 1)" });
}
