// Views describe elements with `h`, and `patch` makes the page match. Strings only ever become
// text nodes, and elements are reused, so focus and scrolling survive a redraw.

/**
 * Attributes, `on…` handlers, `--…` CSS variables, and two extras: `key` tells siblings apart,
 * and `mounted` is called once with a new element when it is on the page.
 * @typedef {Record<string, unknown>} Attributes
 * @typedef {{tag: string, attributes: Attributes, children: (View | string)[]}} View
 * @typedef {View | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | (Leaf | Leaf[])[]} Content
 */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
// The user changes these, and then only the property counts, not the attribute.
const LIVE_PROPERTIES = new Set(["value", "checked"]);

/** @type {WeakMap<Node, View>} */
const viewOfNode = new WeakMap();

/**
 * Describes an element. Content that is false, null, undefined or "" is left out.
 * @param {string} selector A tag with its classes, such as "p.hint".
 * @param {Attributes} [attributes]
 * @param {Content[]} content
 * @returns {View}
 */
export function h(selector, attributes = {}, ...content) {
  const [tag = "div", ...classes] = selector.split(".");
  const names = [...classes, attributes.class].filter(Boolean).join(" ");
  return {
    tag,
    attributes: { key: selector, ...attributes, class: names || null },
    children: flatten(content),
  };
}

/** @param {Content[]} content */
function flatten(content) {
  return content.flat(2).flatMap((child) => {
    if (child === false || child === null || child === undefined || child === "") return [];
    return [typeof child === "object" ? child : String(child)];
  });
}

/**
 * Makes the children of `parent` match `content`, reusing the nodes that are already there.
 * @param {Element} parent
 * @param {Content} content
 */
export function patch(parent, content) {
  const children = flatten([content]);
  const unused = [...parent.childNodes];
  const nodes = children.map((child) => {
    const index = unused.findIndex((node) => canReuse(node, child));
    return (index < 0 ? undefined : unused.splice(index, 1)[0]) ?? create(parent, child);
  });
  for (const node of unused) node.remove();
  nodes.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
    const child = children[index];
    if (typeof child === "object") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child ?? "";
  });
}

/**
 * Whether an existing node can be updated to show `child`: both are text, or have one tag and key.
 * @param {Node} node
 * @param {View | string} child
 */
function canReuse(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const drawn = viewOfNode.get(node);
  return drawn?.tag === child.tag && drawn.attributes.key === child.attributes.key;
}

/**
 * @param {Element} parent
 * @param {View | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const element =
    child.tag === "svg" || parent instanceof SVGElement
      ? document.createElementNS(SVG_NAMESPACE, child.tag)
      : document.createElement(child.tag);
  const { mounted } = child.attributes;
  if (typeof mounted === "function") queueMicrotask(() => mounted(element));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
function update(element, view) {
  const before = viewOfNode.get(element)?.attributes ?? {};
  viewOfNode.set(element, view);
  // Children come first, because a select can only take the value of an option that it has.
  patch(element, view.children);
  for (const name of Object.keys({ ...before, ...view.attributes })) {
    const value = view.attributes[name];
    if (name.startsWith("on") || LIVE_PROPERTIES.has(name)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
    } else if (name !== "key" && name !== "mounted" && value !== before[name]) {
      setAttribute(element, name, value);
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const absent = value === null || value === undefined;
  if (name.startsWith("--")) element.style.setProperty(name, absent ? null : String(value));
  else if (absent || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * Returns an event handler that calls `handle` with the text of the event's field.
 * @param {(text: string) => void} handle
 */
export function withText(handle) {
  return (/** @type {{target: HTMLInputElement}} */ event) => handle(event.target.value);
}
