"""Stage 5: verdicts become scores, for one student or a class."""
