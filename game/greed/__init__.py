"""Mask of Greed. Rule numbers such as G11 refer to docs/rules/greed.md."""
