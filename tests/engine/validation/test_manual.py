"""The manual's table of problems keeps in step with the checks."""

import re
from pathlib import Path

import engine.validation
from engine.validation.run import find_problems
from tests.engine.validation.cases import CASES, spoilt

CHECKS = Path(engine.validation.__file__).parent
MANUAL = CHECKS.parents[1] / "docs" / "problems.md"


def documented():
    rows = re.findall(
        r"^\| `(.+?)` \| (\w+) \|.+\|(.*)\|$", MANUAL.read_text("utf-8"), re.MULTILINE
    )
    return {code: (severity, bool(fix.strip())) for code, severity, fix in rows}


def test_the_table_gives_each_severity_and_says_which_problems_have_a_fix(valley):
    found = [find_problems(spoilt(valley, case.changes))[0] for case in CASES]
    fixable = {problem.code for problem in found if problem.fix}
    assert documented() == {
        problem.code: (problem.severity, problem.code in fixable) for problem in found
    }


def test_every_code_in_the_checks_is_in_the_table():
    sources = [path for path in CHECKS.glob("*.py") if path.name != "problem.py"]
    text = "".join(path.read_text("utf-8") for path in sources)
    assert set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', text)) <= documented().keys()
