"""Sentences for players, and the catalogues that translate them."""
