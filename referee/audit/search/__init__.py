"""Searching through the choices that a record leaves out.

A branch is one way of filling them in. Its script is its guesses in order, one byte for each: the
index of the offer that was picked.
"""
