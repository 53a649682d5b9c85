"""The `flunkern` command and its pages, served by Voilà alone or inside Jupyter Server."""
