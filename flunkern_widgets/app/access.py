"""Who may use an app that other devices can reach: whoever has its key."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from ..common.files import read_text, write_text

COOKIE = "flunkern-key"


class Key:
    """Kept in a file, so that a phone stays welcome when the app is started again."""

    def __init__(self, path: Path, renew: bool = False) -> None:
        self.secret = "" if renew else _stored(path)
        self.kept = bool(self.secret)
        if not self.secret:
            self.secret = secrets.token_urlsafe(16)
            with suppress(OSError):
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                path.touch(mode=0o600)
                write_text(path, self.secret + "\n")
                self.kept = True
        self.ticket: str | None = secrets.token_urlsafe(16)
        """Opens the app once. The browser on a projector gets this, so that its history holds no key."""

    def fits(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self.secret.encode())

    def opens(self, offered: str) -> bool:
        if self.ticket and secrets.compare_digest(offered.encode(errors="replace"), self.ticket.encode()):
            self.ticket = None
            return True
        return self.fits(offered)


def _stored(path: Path) -> str:
    try:
        secret = read_text(path).strip()
    except (OSError, ValueError):
        return ""
    return secret if re.fullmatch(r"[\w-]{22,200}", secret, re.ASCII) else ""
