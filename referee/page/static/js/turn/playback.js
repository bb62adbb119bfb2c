// Showing a turn one card at a time, or all at once for those who prefer no motion.

import { prefersCalm, redraw } from "../ui/redraw.js";
import { expectLateTap } from "../ui/taps.js";

/** @import {Card, State, Step} from "../referee/types.js" */

const FIRST_MS = 275;
const STEP_MS = 1100;
const TAKE_MS = 3500;
const FLIGHT_MS = 450;

// Only a turn that has just been handed over is played; one that is come back to shows whole.
let shown = Number.POSITIVE_INFINITY;
/**
 * How many steps the table shows while someone looks back at an earlier one.
 * @type {number | null}
 */
let held = null;
let timer = 0;

// Several screens play turns back, and none must go on from where another one was left.
addEventListener("hashchange", skipAhead);

/**
 * How many of a turn's steps have been shown so far, and how many the table is to show now.
 * @param {Step[]} steps
 */
export function playback(steps) {
  const { length } = steps;
  if (shown < length) {
    const latest = steps[shown - 1];
    const pause = latest?.taken.length ? TAKE_MS : STEP_MS;
    timer ||= setTimeout(() => advance(length), latest ? pause : FIRST_MS);
  }
  return { shown: Math.min(shown, length), onTable: Math.min(held ?? shown, length) };
}

/** @param {number} steps */
function advance(steps) {
  timer = 0;
  shown += 1;
  if (shown === steps) expectLateTap();
  redraw();
}

export function startPlayback() {
  skipAhead();
  if (!prefersCalm()) shown = 0;
}

export function skipAhead() {
  clearTimeout(timer);
  timer = 0;
  shown = Number.POSITIVE_INFINITY;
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
  let { rows } = state;
  for (const { row, row_after, table } of steps) {
    rows = table?.rows ?? Object.assign([...rows], { [row - 1]: row_after });
  }
  return { rows, marker: steps.at(-1)?.marker ?? state.marker };
}

/**
 * Flies a card that has just been drawn in its row there from its owner's seat.
 * @param {Element} face
 * @param {Card} card
 */
export function flyIn(face, card) {
  const seat = document.querySelector(`[data-played="${CSS.escape(String(card))}"]`);
  const from = seat?.getBoundingClientRect();
  if (!from || shown === Number.POSITIVE_INFINITY) return;
  const to = face.getBoundingClientRect();
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  face.animate({ translate }, { duration: FLIGHT_MS, easing: "cubic-bezier(.2, .8, .3, 1)" });
}
