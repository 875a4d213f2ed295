"""Writes YAML that diffs well: one line for each small record, and shapes never wrapped."""

from typing import Any

import yaml

_LONGEST_LINE = 150
_NEVER_WRAP = 2**31 - 1
_FIRST_INLINE_DEPTH = 2


def dump(data: dict[str, Any]) -> str:
    tree = yaml.representer.SafeRepresenter(sort_keys=False).represent_data(_unshared(data))
    _choose_styles(tree, depth=0)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text: str = yaml.serialize(tree, Dumper=dumper, allow_unicode=True, width=_NEVER_WRAP)
    return text


def _unshared(value: object) -> object:
    """A copy in which no container occurs twice, so that no alias is written."""
    if isinstance(value, dict):
        return {key: _unshared(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return [_unshared(member) for member in value]
    return value


def _choose_styles(node: yaml.Node, depth: int) -> int:
    """Put short containers on one line. Returns about how long that line would be."""
    if isinstance(node, yaml.ScalarNode):
        if "\n" in node.value:
            node.style = "|"
            return _LONGEST_LINE
        return len(node.value)
    is_mapping = isinstance(node, yaml.MappingNode)
    children = [part for entry in node.value for part in entry] if is_mapping else node.value
    length = sum(_choose_styles(child, depth + 1) + len(", ") for child in children)
    if isinstance(node, yaml.CollectionNode):
        is_list_of_words = not is_mapping and all(
            isinstance(child, yaml.ScalarNode) for child in children
        )
        is_short = depth >= _FIRST_INLINE_DEPTH and length < _LONGEST_LINE
        node.flow_style = is_short or is_list_of_words
    return length
