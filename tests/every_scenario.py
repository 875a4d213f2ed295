"""The shipped scenarios and templates, by the names that tests give them."""

from engine import library

EVERY_SCENARIO = {
    **library.shipped(),
    **{f"{name}-template": path for name, path in library.templates().items()},
}
