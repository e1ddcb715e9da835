"""The child's own fairground."""
