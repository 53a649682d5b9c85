from collections.abc import Mapping, Sequence
from typing import Any

from traitlets import Bool, Int, Unicode, observe

from ..pages.sessions import tutorial_at
from ..play.chapters import read_chapters
from ..play.session import PlaySession
from ..play.tutorial import TutorialSession
from .play import PlayWidget


class Tutorial(PlayWidget):
    """The rules, step by step. Given `chapters`, it shows those instead: see docs/tutorial.md."""

    _session_at = tutorial_at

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
        tutorial = TutorialSession(None if chapters is None else read_chapters(chapters))
        if chapter is not None:
            tutorial.go(chapter)
        super().__init__(PlaySession("tutorial", tutorial=tutorial), **traits)
        self.refresh()

    @property
    def _tutorial(self) -> TutorialSession:
        assert self._session.tutorial
        return self._session.tutorial

    def go(self, chapter: str, step: int = 0) -> None:
        self._tutorial.go(chapter, step)
        self._show()

    def next(self) -> None:
        """Go on, making the learner's move if there is one."""
        self._tutorial.next()
        self._show()

    def back(self) -> None:
        self._tutorial.back()
        self._show()

    def _show(self) -> None:
        self._session.showing = "tutorial"
        self._session.changed()
        self.refresh()

    @observe("show_me")
    def _mode_changed(self, _change: object) -> None:
        self._tutorial.show_me = self.show_me
        self._draw()

    def _mirrored(self) -> dict[str, object]:
        session = self._tutorial
        return {"chapter": session.chapter.id, "step": session.index, "show_me": session.show_me}

    def __repr__(self) -> str:
        return f"Tutorial(chapter {self.chapter}, step {self.step})"
