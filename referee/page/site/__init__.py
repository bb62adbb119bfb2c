"""The table page as a static folder, with the referee inside it. `make site` builds it."""
