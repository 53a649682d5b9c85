from .ask import Ask
from .base import Activity
from .draw import Draw
from .duel import Duels
from .tables import Tables

KINDS: dict[str, type[Activity]] = {activity.kind: activity for activity in (Ask, Draw, Duels, Tables)}
