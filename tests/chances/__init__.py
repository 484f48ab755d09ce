"""Checks of the chances that the coach quotes, for the tests and a benchmark."""
