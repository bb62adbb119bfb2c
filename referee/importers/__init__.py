"""Readers for the files that people bring: one module for each named format, and `sheets`."""
