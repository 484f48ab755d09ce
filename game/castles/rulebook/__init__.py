"""The names and figures of the rule book."""
