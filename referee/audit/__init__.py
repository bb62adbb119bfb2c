"""Replaying a game record and holding its claims against the rules."""
