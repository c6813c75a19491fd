"""Plays the fights of Space Horror Stories from the game's own tables. docs/fights.md says what it assumes."""
