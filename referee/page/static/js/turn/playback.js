// Showing a turn one card at a time, or all at once for those who prefer no motion.

import { prefersReducedMotion, redraw } from "../ui/redraw.js";
import { expectLateTap } from "../ui/taps.js";

/** @import {Card, State, Step} from "../referee/types.js" */

const FIRST_MS = 275;
const STEP_MS = 1100;
const TAKE_MS = 3500;
const FLIGHT_MS = 450;

// How many steps have been played so far. Only a turn whose cards were just placed is played step
// by step; one that is returned to shows all its steps at once.
let shown = Number.POSITIVE_INFINITY;
/**
 * How many steps the table shows while someone looks back at an earlier one.
 * @type {number | null}
 */
let lookingBackAt = null;
let timer = 0;

// Several screens play turns back, and none must go on from where another one was left.
addEventListener("hashchange", skipAhead);

/**
 * Returns how many of a turn's steps have been played, and how many the table is to show now.
 * It also schedules the next step, if there is one.
 * @param {Step[]} steps
 */
export function playback(steps) {
  const { length } = steps;
  if (shown < length) {
    const latest = steps[shown - 1];
    const pause = latest?.taken.length ? TAKE_MS : STEP_MS;
    timer ||= setTimeout(() => advance(length), latest ? pause : FIRST_MS);
  }
  return { shown: Math.min(shown, length), onTable: Math.min(lookingBackAt ?? shown, length) };
}

/** @param {number} stepCount */
function advance(stepCount) {
  timer = 0;
  shown += 1;
  if (shown === stepCount) expectLateTap();
  redraw();
}

export function startPlayback() {
  skipAhead();
  if (!prefersReducedMotion()) shown = 0;
}

export function skipAhead() {
  clearTimeout(timer);
  timer = 0;
  shown = Number.POSITIVE_INFINITY;
  lookBackAt(null);
}

/**
 * Shows the table as it was after this many steps.
 * @param {number | null} steps Null to return to the latest step.
 */
export function lookBackAt(steps) {
  lookingBackAt = steps;
  redraw();
}

/**
 * Returns the rows and the marker after some steps. Each step says how it left them.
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
 * Animates a card that has just appeared in a row, so that it comes from its owner's seat.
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
