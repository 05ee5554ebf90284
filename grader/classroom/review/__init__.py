"""`grader review`: the instructor's desk in a browser."""
