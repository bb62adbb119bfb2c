// The one modal dialog: a sheet that rises from the bottom of a phone. Back closes it.

import { h, patch } from "./dom.js";
import { button } from "./parts.js";
import { redraw } from "./redraw.js";
import { say } from "./words.js";

/** @import {Content} from "./dom.js" */

const element = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));

/** @type {(() => Content) | null} */
let view = null;

// Opening a dialog adds an entry to the browser's history, so that Back can close it. Closing it in
// another way does not remove that entry: `history.back()` is asynchronous, and would close
// whatever was opened in the meantime. Instead, the next Back skips the stale entry.
let entry = dialogEntry();

addEventListener("popstate", () => {
  const isLeavingEntry = entry === location.href && !dialogEntry();
  entry = dialogEntry();
  if (view) closeDialog();
  else if (isLeavingEntry) history.back();
});
element.addEventListener("cancel", closeDialog);
element.addEventListener("close", () => {
  if (!element.open) closeDialog();
});
element.addEventListener("click", (event) => {
  if (event.target === element) closeDialog(); // Only the backdrop is not covered by content.
});

/** Returns the page's address if the current history entry is a dialog's, and otherwise null. */
function dialogEntry() {
  return history.state === "dialog" ? location.href : null;
}

/** @param {() => Content} content Called at every redraw. Returning nothing closes the dialog. */
export function openDialog(content) {
  if (!dialogEntry()) history.pushState("dialog", "");
  entry = dialogEntry();
  view = content;
  redraw();
}

export function closeDialog() {
  view = null;
  redraw();
}

/**
 * Whether the dialog is open.
 * @param {() => Content} [content] If given, it must also be showing this.
 */
export function dialogIsOpen(content) {
  return content ? view === content : view !== null;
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
 * Asks for confirmation, with a Cancel button and one button for each answer.
 * @param {string} question
 * @param {string | (() => Content)} detail A function is called at every redraw.
 * @param {[label: string, act: () => void, style?: string][]} answers
 */
export function askFirst(question, detail, ...answers) {
  const buttons = answers.map(([label, act, style]) => {
    const answer = () => {
      closeDialog();
      act();
    };
    return button(label, answer, { class: style });
  });
  openDialog(() =>
    h(
      "div.dialog-body",
      {},
      dialogTitle(question),
      typeof detail === "string" ? h("p", {}, detail) : detail(),
      h("div.buttons", {}, button(say("Cancel"), closeDialog), buttons),
    ),
  );
}
