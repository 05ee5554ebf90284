"""The practice site: the kit, as static files for a browser."""
