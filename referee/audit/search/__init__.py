"""Searching through the choices that a record leaves out."""
