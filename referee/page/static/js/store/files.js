// Files going out of the browser, and coming in.

/** @import {GameRecord} from "../referee/types.js" */

// The server hangs up on a larger upload, which would look like an outage.
const LARGEST_FILE = 1024 * 1024;

/**
 * @typedef {object} GameFile
 * @property {string} name
 * @property {ArrayBuffer} bytes Sent as they are, so that the referee decodes them.
 * @property {boolean} isRecord Otherwise it is taken for a CSV sheet.
 * @property {GameRecord | null} record Null unless it parses; only the referee knows if it is one.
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
  // Safari reads the address only after its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {File} file
 * @returns {Promise<GameFile>}
 */
export async function readGameFile(file) {
  const { name } = file;
  const unread = { name, bytes: new ArrayBuffer(0), isRecord: false, record: null };
  if (file.size > LARGEST_FILE) {
    return { ...unread, refusal: `${name} is over 1 MiB, too large for a game or a sheet.` };
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { ...unread, refusal: `The browser could not read ${name}.` };
  const text = new TextDecoder(encodingOf(new Uint8Array(bytes))).decode(bytes);
  const isRecord = /^\s*\{/.test(text) || /\.json$/i.test(name);
  return { name, bytes, isRecord, record: isRecord ? parsed(text) : null };
}

/** @param {Uint8Array} bytes */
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
