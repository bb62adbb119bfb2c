// Whatever changes calls `redraw`; the page is then drawn once, from what is stored and known.

let draw = () => {};
let due = false;
/** @type {string | null} */
let focusId = null;
/**
 * The heading that holds the focus while there is no next thing to do yet.
 * @type {Element | null}
 */
let parked = null;

/** @param {() => void} drawPage */
export function startDrawing(drawPage) {
  draw = drawPage;
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const focused = document.activeElement;
    draw();
    if (focusId) document.getElementById(focusId)?.focus();
    else if (focused?.isConnected === false || focused === parked) rescueFocus();
    focusId = null;
  });
}

/**
 * Redraws, then moves the focus.
 * @param {string} id
 */
export function focusOn(id) {
  focusId = id;
  parked = null;
  redraw();
}

/** A keyboard user whose button has just vanished carries on from the next thing to do. */
function rescueFocus() {
  const { activeElement, body } = document;
  if (activeElement !== body && activeElement !== parked) return; // A dialog has handed it back.
  const within = document.querySelector("dialog[open]") ?? document;
  const next = within.querySelector("[data-next]");
  parked = next ? null : within.querySelector("[tabindex='-1']");
  const target = next ?? parked;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

export function prefersCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
