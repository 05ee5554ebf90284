"""Takes one answer from its files to its result."""
