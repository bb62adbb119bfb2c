// Runs a folder's precompile.py in Pyodide, since bytecode fits only the Python that made it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/home/pyodide", folder);
try {
  pyodide.runPython("import precompile; precompile.main()");
} catch (error) {
  // Left to itself, Node.js would print Pyodide's whole source as the line at fault.
  console.error(error.message);
  process.exitCode = 1;
}
