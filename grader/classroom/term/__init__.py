"""`grader term`: several output folders as one sheet with a weighted total."""
