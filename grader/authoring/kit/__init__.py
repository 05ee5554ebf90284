"""Builds what students get: the public side, the practice packs and the engine."""
