"""What goes on behind a widget: intents in, a JSON screen out. No Jupyter and no web server."""
