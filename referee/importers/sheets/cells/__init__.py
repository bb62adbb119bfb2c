"""Stage 1: split a text into cells, and say what the text of a cell can mean."""
