"""A Web Worker as the host: plain files, in which Pyodide runs the same sessions."""
