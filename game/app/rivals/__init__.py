"""The ladder of the six rivals."""
