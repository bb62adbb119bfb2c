// The pieces that every screen is made of.

import { h } from "./dom.js";
import { initialOf } from "./words.js";

/** @import {Attributes, Content} from "./dom.js" */

/** @param {string} name One of the drawings in index.html. */
export function icon(name) {
  return h("svg.icon", { "aria-hidden": true }, h("use", { href: `#${name}` }));
}

/**
 * @param {Content} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button.button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} onFile
 * @param {Attributes} [attributes]
 */
export function fileButton(label, onFile, attributes = {}) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (file) onFile(file);
    target.value = ""; // Or the same file, mended, could not be opened again.
  };
  const input = h("input.unseen", { type: "file", onchange });
  return h("label.button", attributes, icon("open"), label, input);
}

/**
 * @param {string} key Also the panel's class.
 * @param {Content} title
 * @param {Content[]} content
 */
export function panel(key, title, ...content) {
  const id = `${key}-title`;
  return h(
    `section.panel.${key}`,
    { "aria-labelledby": id },
    h("h2", { id, tabindex: -1 }, title),
    ...content,
  );
}

/**
 * @param {"error" | "warning"} tone
 * @param {Content[]} content
 */
export function notice(tone, ...content) {
  return h("div.notice", { class: tone }, icon("warning"), h("div", {}, ...content));
}

/**
 * Read out as they appear, so the region is there even when it is empty.
 * @param {string[]} messages
 */
export function complaints(messages) {
  const lines = messages.map((message) => h("p", {}, message));
  return h("div.alerts", { role: "alert" }, lines.length > 0 && notice("error", lines));
}

/**
 * One of a few, as a row of buttons.
 * @template {string} T
 * @param {string} legend
 * @param {[T, string][]} options Each a value and its label.
 * @param {T | null} chosen
 * @param {(value: T) => void} choose
 */
export function switcher(legend, options, chosen, choose) {
  const radios = options.map(([value, label]) => {
    const radio = { type: "radio", name: legend, checked: value === chosen };
    return h("label", {}, h("input", { ...radio, onchange: () => choose(value) }), label);
  });
  return h("fieldset.switcher", {}, h("legend.unseen", {}, legend), radios);
}

/**
 * A player's initial, in the colour of their seat.
 * @param {string} name
 * @param {number} seat
 */
export function token(name, seat) {
  return h("span.token", {
    "data-seat": seat % 10,
    "data-initial": initialOf(name),
    "aria-hidden": true,
  });
}

/**
 * A name, cut short if need be, and kept from turning its neighbours right-to-left.
 * @param {string} name
 */
export function playerName(name) {
  return h("bdi.name", { title: name }, name);
}

/** @param {string} text For screen readers alone. */
export function unseen(text) {
  return h("span.unseen", {}, text);
}
