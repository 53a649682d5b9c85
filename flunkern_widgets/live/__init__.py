"""A live class: rooms in SQLite, their activities, and what each phone and the projector may see."""
