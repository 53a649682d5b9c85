"""`python -m tools` writes every generated file but the bundles, and `--check` fails if one is stale."""

from . import screen_types

raise SystemExit(max(tool.main() for tool in (screen_types,)))
