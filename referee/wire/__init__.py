"""The wire contract: schemas, and the one table of operations. It knows no web framework."""
