// The web worker that runs the referee in Pyodide. It posts "awake" when it can answer requests, and
// "dead" if Python fails.

/** @import {PyodideAPI} from "pyodide" */
/** @import {Answer, Question} from "./transport.js" */

const PYTHON = new URL("../../python/", import.meta.url).href;
/** @type {Answer} */
const NOT_DOWNLOADED = [503, [], ""];

// Python that sets the referee up. Its last expression is the function that answers a request.
const SETUP = `
# The JSON scanner in C overflows the browser's stack on deep nesting, which would end Python.
import json.scanner
json.scanner.make_scanner = json.scanner.py_make_scanner

from referee.page.site import answering
answering.watch_imports()
lambda asked, spoken: answering.answer(
    asked.address, asked.body.to_bytes(), asked.type, asked.accept, list(spoken)
)`;

// Pyodide waits for ever if its WebAssembly cannot be loaded. This wrapper reports that failure, and
// also accepts the file from a host that serves it with the wrong media type.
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

start().catch(die);

async function start() {
  const [pyodide, first] = await Promise.all([startPython(), download("referee")]);
  unpack(pyodide, first);
  const run = pyodide.runPython(SETUP);

  /**
   * Answer a request. If Python names a part that it lacks, download that and ask again.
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
    pyodide.runPython(`answering.note_unpacked("${result}")`);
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
  // On the first visit, this worker starts before the service worker and may never be served by it.
  // So it looks in the service worker's cache by itself.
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
