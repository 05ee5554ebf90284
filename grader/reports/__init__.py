"""Stage 6: scores become Korean text."""
