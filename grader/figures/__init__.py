"""Figures: a student's function run on the course's data, beside the values that it printed."""
