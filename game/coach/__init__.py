"""The coach: hints, and reviews that tell luck from skill. It knows no game but by its mind."""
