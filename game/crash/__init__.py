"""What happens after an unexpected error: the game is saved, a log is written, and the player is told."""

from .guard import report_without_window, run_guarded

__all__ = ["report_without_window", "run_guarded"]
