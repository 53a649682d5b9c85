"""A plain file server on loopback, which knows nothing of the site. The benchmark uses it too."""

import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from ...helpers import ROOT

MODULES = ROOT / "node_modules"
RUNTIME = MODULES / "pyodide"
PATH = "a school/maths/"


def flunkern(*arguments):
    command = [sys.executable, "-m", "flunkern_widgets", *map(str, arguments), "--runtime", str(RUNTIME)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        instead = next((how for end, how in self.server.instead.items() if self.path.endswith(end)), None)
        with suppress(ConnectionError):
            if isinstance(instead, threading.Event):
                instead.wait(60)
            if isinstance(instead, int):
                self.send_error(instead)
            elif isinstance(instead, bytes):
                self.answer(instead, self.guess_type(self.path))
            else:
                self.serve()

    def serve(self):
        super().do_GET()

    def answer(self, content, kind, **headers):
        self.send_response(200)
        for name, value in {"Content-Type": kind, "Content-Length": len(content), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """`instead` has, by the end of a path, a status or bytes to send, or an event to wait for."""

    request_queue_size = 64

    def __init__(self, folder, handler=Files):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=str(folder)))
        self.folder, self.instead, self.asked = folder, {}, []
        self.origin = f"http://127.0.0.1:{self.server_port}/"
        self.url = self.origin + PATH.replace(" ", "%20")

    def __enter__(self):
        threading.Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        for waiting in self.instead.values():
            if isinstance(waiting, threading.Event):
                waiting.set()
        self.shutdown()
        self.server_close()
