"""What every other folder may use: files, texts, errors and checks of arguments."""
