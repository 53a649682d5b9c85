"""`python -m tools` writes every generated file but the bundles, and `--check` fails if one is stale."""

from . import api_reference, notebooks, screen_types

raise SystemExit(max(tool.main() for tool in (api_reference, notebooks, screen_types)))
