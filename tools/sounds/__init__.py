"""The seeded synthesiser that renders and measures every effect and tune of the game."""
