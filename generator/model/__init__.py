"""What the stages hand to one another: the game as loaded, jobs and masters."""
