"""Packs: an exercise's examples, drawn once and replayed for every student."""
