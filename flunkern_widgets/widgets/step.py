"""What the lessons' pictures and questions share."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, Self

from traitlets import Dict, TraitType

from ..common.checks import whole_number
from ..course.pictures.base import Picture
from ..course.pictures.controls import Control
from ..course.step import Step
from .base import Widget, bundle


class Setting(TraitType[Any, Any]):
    def __init__(self, control: Control, value: object) -> None:
        super().__init__(value)
        self._control = control

    def validate(self, obj: object, value: object) -> Any:
        return self._control.read(str(self.name), value)


class StepWidget(Widget):
    """Each control of the picture is a trait of the same name."""

    _esm = bundle("step.js")
    _css = bundle("lessons.css")
    _sections = ("step", "tools")

    figures: Mapping[str, Fraction | None] = Dict(read_only=True, help="The numbers on show, exact.")  # type: ignore[assignment]

    def __init__(self, step: Step | Picture, **traits: Any) -> None:
        self._step = step if isinstance(step, Step) else Step(step)
        self._acted: Callable[[], None] = lambda: None
        self._figures: dict[str, Fraction | None] = {}
        super().__init__(**traits)
        if picture := self._step.picture:
            self.add_traits(**{name: Setting(c, picture[name]) for name, c in picture.controls.items()})
            for name in picture.controls:
                self.observe(self._set, name)
            picture.watchers.append(self._refresh)
        self._mirror()

    def _set(self, change: dict[str, Any]) -> None:
        picture = self._step.picture
        if picture and picture[change["name"]] != change["new"]:
            picture.set(change["name"], change["new"])
            while picture.busy:
                picture.work()
            self._refresh()

    def _refresh(self) -> None:
        self._draw()
        self._mirror()

    def _mirror(self) -> None:
        picture = self._step.picture
        with self.hold_trait_notifications():
            for name in picture.controls if picture else ():
                setattr(self, name, picture and picture[name])
            self.set_trait("figures", self._figures)

    def _describe(self) -> dict[str, Any]:
        display = None if self._step.locked else self._step.display()
        self._figures = {figure.name: figure.value for figure in display.figures} if display else {}
        return dict(self._step.screen(display))

    def _receive(self, intent: object) -> None:
        if isinstance(intent, dict) and intent.get("type") == "share":
            self.send({"request": intent.get("request"), "question": self._step.for_the_class()})
        elif isinstance(intent, dict):
            try:
                done = self._step.done
                self._step.act(intent)
                self._refresh()
                # Moving a slider once more is no news for the lesson.
                if intent.get("type") not in ("set", "do") or self._step.done != done:
                    self._acted()
            finally:
                # The browser holds back the next position of a drag until it hears this.
                self.send({"request": intent.get("request")})

    def __repr__(self) -> str:
        step = self._step
        return f"{type(self).__name__}({f'{step.phase}: {step.name}' if step.name else ''})"


class Trials(StepWidget):
    def run(self, trials: int) -> Self:
        """What the buttons do. Trials past the picture's limit are not made."""
        if picture := self._step.picture:
            picture.do("run", whole_number("trials", trials, 1, 10**9))
            while picture.busy:
                picture.work()
        self._refresh()
        return self
