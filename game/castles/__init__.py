"""Castles & Potions. Rule numbers such as C7 refer to docs/rules/castles.md."""
