"""The three tasks of the day."""
