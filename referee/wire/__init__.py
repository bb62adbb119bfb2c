"""Reads requests and writes answers: the schemas and the operations, without a web framework."""
