// One rule for a thumb that taps twice: a second tap, soon and in the same spot, counts only if it
// lands on another control, and one that was there just as it is before the first tap.

const SOON_MS = 500;
const SAME_SPOT_PX = 40;
const CONTROLS = "a, button, dialog, input, label, select, summary";

/**
 * The last tap, or the moment when the page moved on by itself, and the controls before it.
 * @type {{time: number, tap?: MouseEvent, on?: Element, before: Map<Element, string>} | undefined}
 */
let last;

export function ignoreDoubleTaps() {
  addEventListener("click", judge, { capture: true });
}

/** Call just before the page changes a control unasked, which a thumb may be on its way to. */
export function expectLateTap() {
  last = { time: performance.now(), before: controls() };
}

/** @param {MouseEvent} event */
function judge(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  const isKeyboard = event.detail === 0;
  const isPassedOn = last?.on instanceof HTMLLabelElement && last.on.control === control;
  if (!control || isKeyboard || isPassedOn) return;
  if (isSlip(event, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { time: event.timeStamp, tap: event, on: control, before: controls() };
  }
}

/**
 * @param {MouseEvent} event
 * @param {Element} control
 */
function isSlip({ timeStamp, x, y }, control) {
  if (!last || timeStamp - last.time > SOON_MS) return false;
  if (last.tap && Math.hypot(x - last.tap.x, y - last.tap.y) > SAME_SPOT_PX) return false;
  return control === last.on || last.before.get(control) !== looks(control);
}

function controls() {
  return new Map([...document.querySelectorAll(CONTROLS)].map((one) => [one, looks(one)]));
}

/**
 * What a control says, where it is, and under which question.
 * @param {Element} control
 */
function looks(control) {
  const question = document.getElementById("dialog-title")?.textContent;
  const top = Math.round(control.getBoundingClientRect().top / 4);
  return [question, control.ariaLabel, control.textContent, top].join();
}
