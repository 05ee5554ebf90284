"""Stage 3: a program answers its calls in a confined process of its own."""
