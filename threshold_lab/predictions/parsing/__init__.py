"""Parsing a file: its bytes to a table of named columns."""
