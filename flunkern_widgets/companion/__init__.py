"""The phone beside the real cards: a referee, a score pad, and following a game."""
