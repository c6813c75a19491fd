"""Measures how many of a proofreader's marks `boxwright comments` brings home, after the sources have been edited."""
