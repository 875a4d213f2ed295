"""Scenario files that are just past each limit, with what their refusal says."""

from model.files import disk, limits, yaml_reader

HEADING = "format: 1\nruleset: conquest\n"


def _section(name, count, value="{}"):
    return f"{name}:\n" + "".join(f"  a{number}: {value}\n" for number in range(count))


def _aliases():
    levels = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(9))
    return "a0: &a0 [x]\n" + "".join(levels)


OVERSIZE = {
    "larger than the limit": lambda: "#" * disk.MAX_FILE_BYTES,
    "nested deeper": lambda: "notes: " + "[" * (yaml_reader.MAX_DEPTH + 1),
    "values": lambda: f"tags: [{'1,' * 10 * yaml_reader.MAX_VALUES}]",
    "more than the limit": _aliases,
    "limit is 60,000": lambda: _section("areas", limits.MAX_AREAS + 1),
    "limit is 100,000": lambda: _section("forces", limits.MAX_ITEMS + 1),
    "vertices": lambda: f"shapes:\n  a: POLYGON (({'1 1, ' * (limits.MAX_VERTICES + 1)}1 1))",
}


def oversize_file(folder, said):
    path = folder / "huge.yaml"
    path.write_text(HEADING + OVERSIZE[said](), encoding="utf-8")
    return path
