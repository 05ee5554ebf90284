"""Turns a submission's files into programs for a worker. Nothing is run here."""
