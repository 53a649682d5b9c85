from collections.abc import Mapping, Sequence
from typing import Any, Self

from traitlets import Bool, Int, Unicode, observe

from ..pages.address import Address
from ..play.chapters import read_chapters
from ..play.session import PlaySession
from ..play.tutorial import TutorialSession
from .play import PlayWidget


class Tutorial(PlayWidget):
    """The rules, step by step. Given `chapters`, it shows those instead: see docs/tutorial.md."""

    chapter = Unicode(read_only=True, help="The id of the chapter on show.")
    step = Int(0, read_only=True, help="The step within it, from 0.")
    show_me = Bool(False, help='"Next" makes the moves and gives the answers.')

    def __init__(
        self,
        chapters: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None,
        *,
        chapter: str | None = None,
        **traits: Any,
    ) -> None:
        self._session = TutorialSession(None if chapters is None else read_chapters(chapters))
        if chapter is not None:
            self._session.go(chapter)
        super().__init__(PlaySession("tutorial", tutorial=self._session), **traits)

    @classmethod
    def _asked_by(cls, address: Address) -> Self:
        return cls(chapter=address.chapter)

    def go(self, chapter: str, step: int = 0) -> None:
        self._session.go(chapter, step)
        self._show()

    def next(self) -> None:
        """Go on, making the learner's move if there is one."""
        self._session.next()
        self._show()

    def back(self) -> None:
        self._session.back()
        self._show()

    def _show(self) -> None:
        self._room.showing = "tutorial"
        self.refresh()

    @observe("show_me")
    def _mode_changed(self, _change: object) -> None:
        self._session.show_me = self.show_me
        self._draw()

    def _observable(self) -> dict[str, object]:
        session = self._session
        return {"chapter": session.chapter.id, "step": session.index, "show_me": session.show_me}

    def __repr__(self) -> str:
        return f"Tutorial(chapter {self.chapter}, step {self.step})"
