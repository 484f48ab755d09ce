"""A match on show: this device's part in it, its pace, and the frame that every table has."""
