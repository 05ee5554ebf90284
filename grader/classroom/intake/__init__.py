"""The instructor's download becomes a list of students, each with a way to read their files."""
