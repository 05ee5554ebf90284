"""A student at work: checking, hints, watching, notebooks and handing in."""
