"""Plays the built site in Chromium, with the browser's own input: `python3 tools/run.py web --check`."""
