"""Replaying a game, with the coach's review of a finished one."""
