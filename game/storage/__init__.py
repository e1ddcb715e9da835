"""What the game keeps in the user's data folder. docs/files.md describes the formats."""
