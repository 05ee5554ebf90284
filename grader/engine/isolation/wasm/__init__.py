"""Python on WebAssembly: the portable sandbox, and the worker of the practice site."""

# Code takes about this many times as long there, so its time counts that much less.
SLOWNESS = 3.0
