"""What the match screens of both games share."""
