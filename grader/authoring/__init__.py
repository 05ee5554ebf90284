"""For those who write exercises: the hidden tests' vocabulary, and the tools that prove them."""
