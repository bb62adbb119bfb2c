// The referee itself: Python, in a thread of its own. It tells the page "awake", or "dead".

/** @import {PyodideAPI} from "pyodide" */
/** @import {Answer, Question} from "./line.js" */

const PYTHON = new URL("../../python/", import.meta.url).href;
/** @type {Answer} */
const NOT_DOWNLOADED = [503, [], ""];

const GLUE = `
# On deeply nested JSON the scanner in C overflows the browser's stack, which ends Python.
import json.scanner
json.scanner.make_scanner = json.scanner.py_make_scanner

from referee.page.site import answering
answering.watch_imports()
lambda asked, spoken: answering.answer(
    asked.address, asked.body.to_bytes(), asked.type, asked.accept, list(spoken)
)`;

// Pyodide waits for ever if its WebAssembly fails, as it does when the host mistakes its type.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const response = await source;
    return await (response.headers.get("Content-Type") === "application/wasm"
      ? instantiateStreaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports));
  } catch (error) {
    die(error);
    throw error;
  }
};

wake().catch(die);

async function wake() {
  const [pyodide, first] = await Promise.all([startPython(), download("referee")]);
  unpack(pyodide, first);
  const run = pyodide.runPython(GLUE);

  /**
   * @param {Question} question
   * @returns {Promise<Answer>}
   */
  async function answer(question) {
    const result = run(question, navigator.languages);
    if (typeof result !== "string") {
      const reply = result.toJs();
      result.destroy();
      return reply;
    }
    const part = await download(result).catch(() => null);
    if (!part) return NOT_DOWNLOADED;
    unpack(pyodide, part);
    pyodide.runPython(`answering.arrived("${result}")`);
    return answer(question);
  }

  self.onmessage = ({ data, ports: [port] }) =>
    answer(data).then((reply) => port?.postMessage(reply), die);
  postMessage("awake");
}

/** @returns {Promise<PyodideAPI>} */
async function startPython() {
  const { loadPyodide } = await import(`${PYTHON}pyodide.js`);
  const emscripten = import(`${PYTHON}pyodide.asm.js`);
  return loadPyodide({
    indexURL: PYTHON,
    stdLibURL: `${PYTHON}stdlib.zip`,
    /** @param {object} settings */
    createPyodideModule: async (settings) => (await emscripten).default(settings),
  });
}

/** @param {string} part */
async function download(part) {
  const address = `${PYTHON}${part}.zip`;
  // On the first visit this worker is older than the service worker, and may not be served by it.
  const stored = await globalThis.caches?.match(address).catch(() => undefined);
  const response = stored ?? (await fetch(address));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {PyodideAPI} pyodide
 * @param {ArrayBuffer} archive
 */
function unpack(pyodide, archive) {
  pyodide.unpackArchive(archive, "zip");
}

/** @param {unknown} error */
function die(error) {
  console.error(error);
  postMessage("dead");
}
