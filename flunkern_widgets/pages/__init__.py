"""Addresses and templates to HTML. Nothing here knows of a web server."""
