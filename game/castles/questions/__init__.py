"""The shipped questions of Castles & Potions, and setting one up by hand."""
