"""Judges plain returned values against a pack. It runs no student code and reads no file."""
