"""Keeps the message catalogues in step. docs/translating.md has the commands."""
