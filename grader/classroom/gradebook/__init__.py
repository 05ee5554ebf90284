"""Scores become grades: the roster, lateness, overrides and the LMS's own sheet."""
