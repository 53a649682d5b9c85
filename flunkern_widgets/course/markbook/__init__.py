"""Many learners' answers, marked again and side by side: from hand-ins, or from a live class."""
