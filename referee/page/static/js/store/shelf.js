// Stored documents of one kind. Each has a key of its own that is never reused, so one that
// cannot be read is simply left where it is.

import { keysUnder, newId, read, write, writeAll } from "./storage.js";

/** @template T */
export class Shelf {
  /** @type {Map<string, {text: string, value: T | null}>} */
  #parsed = new Map();
  #prefix;
  #interpret;

  /**
   * @param {string} kind
   * @param {(value: any) => T | null} interpret Returns null for what it cannot read.
   */
  constructor(kind, interpret) {
    this.#prefix = `referee.${kind}.`;
    this.#interpret = interpret;
  }

  /** Returns the documents with their keys, oldest first. */
  readable() {
    return keysUnder(this.#prefix).flatMap((key) => {
      const value = this.get(key);
      return value ? [{ key, value }] : [];
    });
  }

  /** Returns the keys of what is damaged, or was written by a later release. */
  unreadable() {
    return keysUnder(this.#prefix).filter((key) => !this.get(key));
  }

  /**
   * Returns the same object for as long as the stored text stays the same. It must not be edited.
   * @param {string} key
   */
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
    this.addAll([value]);
  }

  /**
   * @param {T[]} values
   * @returns {string[]} Their keys.
   */
  addAll(values) {
    const texts = new Map(values.map((value) => [this.#prefix + newId(), JSON.stringify(value)]));
    writeAll(texts);
    return [...texts.keys()];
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
      return this.#interpret(JSON.parse(text));
    } catch {
      return null;
    }
  }
}
