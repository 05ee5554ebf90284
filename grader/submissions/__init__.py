"""Stage 1: what was handed in becomes each student's files, in memory."""
