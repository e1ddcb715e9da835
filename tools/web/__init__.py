"""Builds the game as a static site. See docs/web.md."""
