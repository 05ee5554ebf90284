"""One module for each part of the desk: its addresses, and the decisions made there."""
