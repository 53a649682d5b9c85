// For Node.js, while the site is built: runs a script in Pyodide, with the current folder as its own.
const { process } = /** @type {any} */ (globalThis);
const node = (/** @type {string} */ name) => import(`node:${name}`);
const [runtime, script] = process.argv.slice(2);
try {
  const { loadPyodide } = await import((await node("url")).pathToFileURL(`${runtime}/pyodide.mjs`));
  // With a fixed hash, the same sources give the same bytes. Columns for tracebacks would add a fifth to them.
  const pyodide = await loadPyodide({
    indexURL: runtime,
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/work", process.cwd());
  pyodide.FS.chdir("/work");
  pyodide.runPython((await node("fs")).readFileSync(script, "utf8"));
} catch (error) {
  // Left to itself, Node.js would print a megabyte of Pyodide's source.
  console.error(`${error}`);
  process.exitCode = 1;
}

export {};
