"""The pocket edition: the same tables and routes, behind a browser worker's messages."""
