"""Auditing one round of a record."""
