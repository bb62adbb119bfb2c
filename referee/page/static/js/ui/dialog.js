// The one modal dialog: a sheet that rises from the bottom of a phone.

import { h, patch } from "./dom.js";
import { button } from "./parts.js";
import { redraw } from "./redraw.js";

/** @import {Content} from "./dom.js" */

const element = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));

/** @type {(() => Content) | null} */
let view = null;

element.addEventListener("cancel", closeDialog);
element.addEventListener("close", () => {
  if (!element.open) closeDialog();
});
element.addEventListener("click", (event) => {
  if (event.target === element) closeDialog(); // Only the backdrop is not covered by content.
});

/** @param {() => Content} content Called at every redraw. */
export function openDialog(content) {
  view = content;
  redraw();
}

export function closeDialog() {
  view = null;
  redraw();
}

export function dialogIsOpen() {
  return view !== null;
}

export function drawDialog() {
  const content = view?.();
  if (!content) {
    view = null;
    element.close();
  }
  patch(element, content);
  if (content && !element.open) element.showModal();
}

/** @param {Content} title */
export function dialogTitle(title) {
  return h(
    "h2",
    { id: "dialog-title", tabindex: -1, autofocus: true, "aria-live": "polite" },
    title,
  );
}

/**
 * Asks before something that cannot be taken back.
 * @param {{question: string, detail: string, verb: string}} words
 * @param {() => void} act
 */
export function confirmFirst({ question, detail, verb }, act) {
  const agree = () => {
    closeDialog();
    act();
  };
  openDialog(() =>
    h(
      "div.dialog-body",
      {},
      dialogTitle(question),
      h("p", {}, detail),
      h(
        "div.buttons",
        {},
        button("Keep it", closeDialog),
        button(verb, agree, { class: "danger" }),
      ),
    ),
  );
}
