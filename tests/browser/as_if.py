"""`python -m as_if CONDITIONS FLAGS…` runs the app under conditions of other systems, on loopback alone."""

import json
import mimetypes
import select
import selectors
import socket
import sys
from pathlib import Path
from types import SimpleNamespace


def registry():
    """Windows lets any program say what a file's ending means."""
    Path("registry.types").write_text("text/plain js css svg json\n", encoding="ascii")
    mimetypes.knownfiles[:] = ["registry.types"]
    mimetypes.init()


def only_select():
    real = select.select

    def limited(readers, writers, failing, timeout=None):
        if max(len(readers), len(writers)) > 512:
            raise ValueError("too many file descriptors in select()")
        return real(readers, writers, failing, timeout)

    select.select = limited
    selectors.SelectSelector._select = staticmethod(limited)
    selectors.DefaultSelector = selectors.SelectSelector


def no_ipc():
    import zmq

    has = zmq.has
    zmq.has = lambda feature: feature != "ipc" and has(feature)


def long_temporary_folder():
    import tempfile

    folder = Path("var", "folders", "zz", "zyxvpxvq6csfxvn_n0000000000000", "T").resolve()
    folder.mkdir(parents=True)
    tempfile.tempdir = str(folder)


def changing_network():
    """The adapters are in `network.json`, and the last one has the default route."""
    from flunkern_widgets.app import network, sockets

    def adapters():
        return json.loads(Path("network.json").read_bytes())

    network.default_address = lambda: next(reversed(adapters().values()), None)
    network.psutil = SimpleNamespace(
        net_if_stats=lambda: dict.fromkeys(adapters(), SimpleNamespace(isup=True)),
        net_if_addrs=lambda: {
            name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters().items()
        },
    )
    bind = sockets.bind_sockets
    sockets.bind_sockets = lambda port, _: bind(port, network.LOOPBACK)


if __name__ == "__main__":
    for condition in sys.argv[1].split(","):
        globals()[condition]()
    from flunkern_widgets.app.command import main

    sys.exit(main(sys.argv[2:]))
