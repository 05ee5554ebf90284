"""Runs a program in a confined process of its own, and puts calls to it."""
