"""A JSON Schema for scenario files, with which text editors complete and check them."""

from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from engine.registry import find_schema
from model.files.hex_rows import HexRows
from model.schema.record import Record

_OURS_ALONE = ("group", "discriminator")


class _Generator(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def function_plain_schema(
        self, schema: core_schema.PlainValidatorFunctionSchema
    ) -> JsonSchemaValue:
        """Only shapes are read by a function of their own."""
        return {"type": "string", "pattern": r"^\s*(MULTI)?POLYGON"}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A record's default would only repeat those of its fields."""
        if isinstance(schema.get("default"), str | int | float):
            return super().default_schema(schema)
        return self.generate_inner(schema["schema"])


def scenario_schema(rulesets: Iterable[str]) -> dict[str, Any]:
    classes = {ruleset: find_schema(ruleset) for ruleset in rulesets}
    models: list[type[Record]] = [*classes.values(), HexRows]
    references, shared = models_json_schema(
        [(each, "validation") for each in models], schema_generator=_Generator
    )
    definitions = _tidied(shared["$defs"])
    cases = []
    for ruleset, schema in classes.items():
        reference = references[schema, "validation"]
        sections = definitions[reference["$ref"].rpartition("/")[2]]["properties"]
        sections.pop("images", None)
        sections["hexes"] = references[HexRows, "validation"]
        # A variant holds only differences, which need not be whole items.
        is_meant = {"properties": {"ruleset": {"const": ruleset}, "extends": False}}
        cases.append({"if": is_meant | {"required": ["ruleset"]}, "then": reference})
    return {
        "$schema": _Generator.schema_dialect,
        "title": "Wartable scenario",
        "type": "object",
        "required": ["format"],
        "properties": {"ruleset": {"type": "string", "examples": list(classes)}},
        "allOf": cases,
        "$defs": definitions,
    }


def _tidied(schema: Any, are_names: bool = True) -> Any:
    if isinstance(schema, list):
        return [_tidied(member, are_names=False) for member in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: _tidied(value, are_names=key == "properties" and not are_names)
        for key, value in schema.items()
        if are_names or key not in _OURS_ALONE
    }
