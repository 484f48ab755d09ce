"""The daily ritual: par, friends' games, the calendar, a challenge to send, and the record."""
