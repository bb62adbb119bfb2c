// Call `redraw` after any change. The whole page is then drawn again, once, however many calls
// were made in the meantime.

let draw = () => {};
let isScheduled = false;
/** @type {string | null} */
let focusId = null;
/**
 * The heading that holds the focus while there is no next thing to do yet.
 * @type {Element | null}
 */
let focusedHeading = null;

/** @param {() => void} drawPage */
export function startDrawing(drawPage) {
  draw = drawPage;
  redraw();
}

export function redraw() {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    const focused = document.activeElement;
    draw();
    if (focusId) document.getElementById(focusId)?.focus();
    else if (focused?.isConnected === false || focused === focusedHeading) rescueFocus();
    focusId = null;
  });
}

/**
 * Redraws, then moves the focus.
 * @param {string} id
 */
export function focusOn(id) {
  focusId = id;
  focusedHeading = null;
  redraw();
}

/**
 * Moves the focus when its element has been removed, so that a keyboard user can carry on. It goes
 * to the element marked `data-next`, or waits on a heading until there is one.
 */
function rescueFocus() {
  const { activeElement, body } = document;
  if (activeElement !== body && activeElement !== focusedHeading) return; // A closing dialog restored it.
  const within = document.querySelector("dialog[open]") ?? document;
  const next = within.querySelector("[data-next]");
  focusedHeading = next ? null : within.querySelector("[tabindex='-1']");
  const target = next ?? focusedHeading;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** Whether the user has asked their system for reduced motion. */
export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
