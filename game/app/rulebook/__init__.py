"""The rule books, from docs/rules."""
