"""The shapes of screens. `python -m tools` writes them out for the front end."""
