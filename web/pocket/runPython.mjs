// Runs a script under Pyodide, whose bytecode no other Python can write. Its folder is /work there.
import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/work", folder);
await python.runPythonAsync(readFileSync(script, "utf8"));
