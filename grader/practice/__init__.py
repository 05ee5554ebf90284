"""A student at work: hints, watching, notebooks and handing in."""
