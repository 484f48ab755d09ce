"""Making, trying out and printing editions."""
