"""Measurements, each a ratio taken side by side in one run. See docs/performance.md."""
