"""A child's own fairground: prizes, tickets and the day's tasks. It knows nothing of screens or files."""
