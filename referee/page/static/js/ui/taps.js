// Ignoring accidental double taps. A second tap that comes soon and in the same spot is ignored if
// it hits the same control again, or a control that the first tap brought up, moved or changed.

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 40;
const CONTROLS = "a, button, dialog, input, label, select, summary";

/**
 * The last tap, or the moment when the page changed by itself. `before` has a fingerprint of each
 * control as it was until then.
 * @type {{time: number, tap?: MouseEvent, on?: Element, before: Map<Element, string>} | undefined}
 */
let last;

export function ignoreDoubleTaps() {
  addEventListener("click", filterTap, { capture: true });
}

/**
 * Call this just before the page replaces a control by itself. A tap that was meant for the old
 * control is then ignored, and does not hit the new one.
 */
export function expectLateTap() {
  last = { time: performance.now(), before: fingerprintControls() };
}

/** @param {MouseEvent} event */
function filterTap(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  const isKeyboard = event.detail === 0;
  const isFromLabel = last?.on instanceof HTMLLabelElement && last.on.control === control;
  if (!control || isKeyboard || isFromLabel) return;
  if (isAccidental(event, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { time: event.timeStamp, tap: event, on: control, before: fingerprintControls() };
  }
}

/**
 * @param {MouseEvent} event
 * @param {Element} control
 */
function isAccidental({ timeStamp, x, y }, control) {
  if (!last || timeStamp - last.time > DOUBLE_TAP_MS) return false;
  if (last.tap && Math.hypot(x - last.tap.x, y - last.tap.y) > SAME_SPOT_PX) return false;
  return control === last.on || last.before.get(control) !== fingerprint(control);
}

function fingerprintControls() {
  return new Map([...document.querySelectorAll(CONTROLS)].map((one) => [one, fingerprint(one)]));
}

/**
 * Returns a text that changes when a control's label or height on the screen does, or the title of
 * the open dialog.
 * @param {Element} control
 */
function fingerprint(control) {
  const question = document.getElementById("dialog-title")?.textContent;
  const top = Math.round(control.getBoundingClientRect().top / 4);
  return [question, control.ariaLabel, control.textContent, top].join();
}
