// Downloading files, and reading those that the user picks.

import { say } from "../ui/words.js";

// The server hangs up on a larger upload, which would look like an outage.
const MAX_FILE_BYTES = 16 * 1024 * 1024;

/**
 * @typedef {object} OpenedFile
 * @property {string} name
 * @property {ArrayBuffer} bytes Sent as they are, so that the referee decodes them.
 * @property {string} [text] For showing its lines.
 * @property {any} json Null unless it parses; only the referee knows if it is a record.
 * @property {string} [refusal] Why the file was not read at all.
 */

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  // Safari first asks whether to download, and reads the address only after that.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} name
 * @param {object} document
 */
export function downloadJson(name, document) {
  const text = `${JSON.stringify(document, null, 2)}\n`;
  download(`${name}.json`, new Blob([text], { type: "application/json" }));
}

/**
 * @param {File} file
 * @returns {Promise<OpenedFile>}
 */
export async function readFile(file) {
  const { name } = file;
  const unread = { name, bytes: new ArrayBuffer(0), json: null };
  if (file.size > MAX_FILE_BYTES) {
    return { ...unread, refusal: say("This file is over 16 MiB, too large to be checked.") };
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { ...unread, refusal: say("The browser could not read this file.") };
  const text = new TextDecoder(encodingOf(new Uint8Array(bytes))).decode(bytes);
  return { name, bytes, text, json: parsed(text) };
}

/**
 * Tells UTF-16 by its byte-order mark, or by the zero byte of its first character.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
