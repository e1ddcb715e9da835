"""Settings and remapping."""
