"""Which libraries travel with the referee, and which wait until a request needs them."""

FIRST = "referee"

# By part: the modules that it holds. Importing one of them is what calls for its part.
LIBRARIES = {
    FIRST: ("marshmallow",),
    "languages": ("polib",),
}
