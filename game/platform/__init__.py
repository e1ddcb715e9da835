"""What the game asks of a system, as small protocols. `desktop` and `browser` answer them."""
