"""The parts in which the site downloads the referee's libraries."""

# The part that holds the referee itself, and is loaded at the start.
FIRST = "referee"

# The top-level modules in each part. The other parts are loaded when a request first imports one
# of their modules, so the referee must import those inside the function that needs them.
LIBRARIES = {
    FIRST: ("marshmallow",),
    "languages": ("polib",),
    "encodings": ("charset_normalizer",),
    "workbooks": ("openpyxl", "et_xmlfile"),
}
