"""Pictures to handle. Each works out its drawing and its numbers together, so they cannot disagree."""
