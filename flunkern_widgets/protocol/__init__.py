"""What a page is to its host: a session, which takes intents and gives a screen."""
