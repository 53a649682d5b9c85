"""Starting the app: where it listens, and what the terminal says."""

import argparse
import asyncio
import errno
import sys
from collections.abc import Callable

from .access import Key
from .kernels import MAX_KERNELS
from .network import EVERYWHERE, lan_addresses, qr_lines
from .server import Server, listen, open_browser
from .shared import data_folder

LOOPBACK = "127.0.0.1"


def launch(args: argparse.Namespace, say: Callable[..., str]) -> int:
    def fail(key: str, **values: object) -> int:
        print(say(key, **values), file=sys.stderr)
        return 1

    proxy, root = args.public_url or (None, args.base_url)
    if args.base_url not in ("/", root):
        return fail("command.other_prefix")
    host = args.host or (EVERYWHERE if args.lan else LOOPBACK)
    reachable = lan_addresses() if host == EVERYWHERE else [host] if args.host else []
    if host == EVERYWHERE and not (reachable or proxy):
        # A rehearsal needs none.
        print(say("command.no_network"), file=sys.stderr)
        reachable = [LOOPBACK]
    try:
        # A proxy would not find another port.
        sockets = listen(args.port, host, or_next=not proxy)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            return fail("command.no_host", host=host)
        return fail("command.no_port", port=args.port, cause=error.strerror)
    port = sockets[0].getsockname()[1]
    if args.port not in (0, port):
        print(say("command.other_port", port=args.port))

    origin = proxy or (reachable and f"http://{reachable[0]}:{port}")
    public = f"{origin}{root}" if origin else None
    key_file = data_folder() / "key"
    # A new key replaces the old one even if this run needs none.
    stored = Key(key_file, args.new_key) if public or args.new_key else None
    key = stored if public else None
    here = public if proxy else f"http://{LOOPBACK if host == EVERYWHERE else host}:{port}{root}"

    def ready() -> None:
        lines = [say("command.running", url=f"{here}?key={key.secret}" if key else here)]
        if key and not proxy:
            url = f"{public}companion?key={key.secret}"
            lines += ["", qr_lines(url, sys.stdout.encoding or "ascii"), say("command.scan", url=url)]
            others = ", ".join(reachable[1:])
            lines += [say("command.also", host=reachable[0], others=others)] if others else []
        if key:
            lines += [say("command.secret")] + [say("command.key_not_kept", path=key_file)] * (not key.kept)
        print("\n".join(lines), flush=True)
        if not args.no_browser:
            open_browser(f"{here}?key={key.ticket}" if key else str(here))

    asyncio.run(Server(root, args.max_kernels or MAX_KERNELS, key, public).serve(sockets, ready))
    return 0
