"""Naming the human mistake that explains a wrong table or wrong points."""
