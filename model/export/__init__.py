"""Results written for other programs to read."""
