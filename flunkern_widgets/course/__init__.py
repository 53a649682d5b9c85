"""The lessons: pictures, questions and progress. Intents in, a JSON screen out, as in `sessions`."""
