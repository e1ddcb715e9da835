"""What a teacher works with: name lists, the class table and paper. It knows nothing of screens."""
