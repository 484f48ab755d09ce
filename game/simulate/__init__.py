"""Bots against each other, for the command line. docs/simulate.md describes it."""
