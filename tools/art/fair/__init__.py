"""The fairground: its prizes, trophies and meadows."""
