"""Brings a proofreader's comments back to the game's files, for `comments`."""
