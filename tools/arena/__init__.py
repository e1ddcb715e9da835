"""Makes the files in assets/arena/."""
