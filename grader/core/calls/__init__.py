"""Calls and their outcomes as plain data: what the judge and the worker share."""
