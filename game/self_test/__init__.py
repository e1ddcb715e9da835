"""Plays the game through real input events, for `self-test` and the end-to-end tests."""
