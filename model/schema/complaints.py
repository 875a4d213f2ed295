"""Puts pydantic's objections into a designer's words."""

from pydantic_core import ErrorDetails, ValidationError

from model.schema.introspection import humanise
from model.schema.record import ID_PATTERN

_EXPECTED = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_from_float": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "finite_number": "a number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text",
    "tuple_type": "a list, such as [a, b]",
    "dict_type": "“name: value” entries",
    "mapping_type": "“name: value” entries",
    "model_type": "“name: value” entries",
    "model_attributes_type": "“name: value” entries",
}
_LONGEST_QUOTE = 40


def complaint(error: ErrorDetails) -> str:
    kind, context = error["type"], error.get("ctx", {})
    match kind:
        case "missing":
            return "this is required, and is missing"
        case "value_error":
            return str(context["error"])
        case "union_tag_not_found":
            return "this needs a “kind”"
        case "union_tag_invalid":
            return f"“kind” must be one of {context['expected_tags']}, not “{context['tag']}”"
        case "literal_error":
            expected = str(context["expected"])
        case "greater_than_equal":
            expected = f"at least {context['ge']}"
        case "less_than_equal":
            expected = f"at most {context['le']}"
        case "string_pattern_mismatch" if context["pattern"] == ID_PATTERN:
            expected = "an id made of letters, digits, “-”, “_” and “.”"
        case "string_pattern_mismatch" if "#" in str(context["pattern"]):
            expected = "a colour in quotes, such as '#aa3322'"
        case _ if kind in _EXPECTED:
            expected = _EXPECTED[kind]
        case _:
            return error["msg"][:1].lower() + error["msg"][1:]
    return f"expected {expected}, but found {_quoted(error['input'])}"


def first_complaint(error: ValidationError) -> str:
    """With the name of the field."""
    first = error.errors()[0]
    field = humanise(str(first["loc"][0])) if first["loc"] else "Value"
    return f"{field}: {complaint(first)}."


def _quoted(value: object) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, dict):
        return "“name: value” entries"
    if isinstance(value, list | tuple):
        return "a list"
    text = str(value)
    return f"“{text[:_LONGEST_QUOTE]}…”" if len(text) > _LONGEST_QUOTE else f"“{text}”"
