// The buttons, panels, notices and form controls that every screen is made of.

import { h, withText } from "./dom.js";

/** @import {Attributes, Content} from "./dom.js" */

/** @param {string} name The id of one of the symbols in index.html. */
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
 * A button that asks for files.
 * @param {string} label
 * @param {(files: File[]) => unknown} onFiles
 * @param {{primary?: boolean, multiple?: boolean}} [options]
 */
export function fileButton(label, onFiles, { primary, multiple } = {}) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.files?.length) onFiles([...target.files]);
    target.value = ""; // Otherwise choosing the same file again, after mending it, does nothing.
  };
  const input = h("input.unseen", { type: "file", multiple, onchange });
  return h("label.button", { class: primary && "primary" }, icon("open"), label, input);
}

/**
 * A section with a heading, whose id is `KEY-title`.
 * @param {string} key Tells the panel from its siblings, and is also its class.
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
 * Shows error messages, and scrolls to them. Draw it even when there are none: a screen reader
 * reads out only what appears in a region that was already there.
 * @param {string[]} messages
 */
export function complaints(messages) {
  const lines = messages.map((message) => h("p", {}, message));
  const shown = h("div", { key: String(messages), mounted: bringIntoView }, notice("error", lines));
  return h("div.alerts", { role: "alert" }, lines.length > 0 && shown);
}

/** @param {Element} element */
export function bringIntoView(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * A choice among a few options, drawn as a row of buttons.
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
  return h("fieldset.switcher", { key: legend }, h("legend.unseen", {}, legend), radios);
}

/**
 * A choice among many options, drawn as a drop-down menu.
 * @param {[string | number, string][]} options Each a value and its label.
 * @param {string | number} chosen
 * @param {(value: string) => void} choose
 * @param {Attributes} [attributes]
 */
export function menu(options, chosen, choose, attributes = {}) {
  return h(
    "select",
    { value: String(chosen), oninput: withText(choose), ...attributes },
    options.map(([value, label]) => h("option", { value: String(value) }, label)),
  );
}

/**
 * @param {string} label
 * @param {Content} control
 */
export function field(label, control) {
  return h("label.field", { key: label }, h("span", {}, label), control);
}

/**
 * Text that only screen readers present.
 * @param {string} text
 */
export function unseen(text) {
  return h("span.unseen", {}, text);
}
