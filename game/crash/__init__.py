"""What happens after an unexpected error: the game is saved, a log is written, and the player is told."""
