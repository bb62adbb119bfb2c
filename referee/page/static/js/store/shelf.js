// Stored documents of one kind. Each has a key of its own that is never reused, so one that
// cannot be read is simply left where it is.

import { keysUnder, newId, read, write } from "./storage.js";

/** @template T */
export class Shelf {
  /** @type {Map<string, {text: string, value: T | null}>} */
  #parsed = new Map();
  #prefix;
  #isReadable;

  /**
   * @param {string} kind
   * @param {(value: unknown) => boolean} isReadable
   */
  constructor(kind, isReadable) {
    this.#prefix = `referee.${kind}.`;
    this.#isReadable = isReadable;
  }

  readable() {
    return keysUnder(this.#prefix).flatMap((key) => {
      const value = this.get(key);
      return value ? [{ key, value }] : [];
    });
  }

  /** The keys of what is damaged, or was written by a later release. */
  unreadable() {
    return keysUnder(this.#prefix).filter((key) => !this.get(key));
  }

  /** @param {string} key */
  get(key) {
    const text = read(key) ?? "";
    const known = this.#parsed.get(key);
    if (known?.text === text) return known.value;
    const value = this.#parse(text);
    this.#parsed.set(key, { text, value });
    return value;
  }

  /** @param {T} value */
  add(value) {
    write(this.#prefix + newId(), JSON.stringify(value));
  }

  /**
   * Edits what is stored at this moment, not what was last drawn, so tabs build on each other.
   * @param {string} key
   * @param {(value: T) => void} edit
   */
  change(key, edit) {
    const value = this.#parse(read(key) ?? "");
    if (!value) return;
    edit(value);
    write(key, JSON.stringify(value));
  }

  /**
   * @param {string} text
   * @returns {T | null}
   */
  #parse(text) {
    try {
      const value = JSON.parse(text);
      return this.#isReadable(value) ? value : null;
    } catch {
      return null;
    }
  }
}
