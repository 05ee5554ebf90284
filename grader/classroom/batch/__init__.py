"""Grades a whole class: on which processes, and what need not be done again."""
