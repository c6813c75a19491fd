"""Makes the files of a new game from what an author already has."""
