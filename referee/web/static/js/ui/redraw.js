// Whatever changes calls `redraw`; the page is then drawn once, from what is stored and known.

let draw = () => {};
let due = false;
/** @type {string | null} */
let focusId = null;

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
    else if (focused && !focused.isConnected) rescueFocus();
    focusId = null;
  });
}

/**
 * Redraws, then moves the focus.
 * @param {string} id
 */
export function focusOn(id) {
  focusId = id;
  redraw();
}

/** A keyboard user whose button has just vanished carries on from the next thing to do. */
function rescueFocus() {
  const within = document.querySelector("dialog[open]") ?? document;
  const next = within.querySelector("[data-next]") ?? within.querySelector("[tabindex='-1']");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

export function prefersCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
