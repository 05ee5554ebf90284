"""Stage 4: outcomes become verdicts, made of labels and values."""
