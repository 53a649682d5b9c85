"""The questions of the ten lessons. The steps, the pictures and the prose are in `course/lessons`."""

from ..script import Script
from . import accusing, bomb, deck, evidence, forced, liar, luck, reading, tournament, unpredictable

_IN_ORDER = (deck, luck, forced, evidence, liar, accusing, bomb, reading, unpredictable, tournament)
SCRIPTS: dict[int, Script] = {module.script.number: module.script for module in _IN_ORDER}
