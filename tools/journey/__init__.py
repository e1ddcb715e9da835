"""Finds and proves the journey's puzzles."""
