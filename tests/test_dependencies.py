"""pyproject.toml says what the code needs. `make lowest` tries its lower bounds."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.bootstrap import CONSTRAINTS, ROOT
from tools.lowest_versions import lowest_pins

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = {canonicalize_name(each.name): each for each in map(Requirement, PROJECT["dependencies"])}


def imported_packages():
    for path in (ROOT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_imported_package_is_declared():
    # Grammalecte is imported by another Python, in a process of its own.
    packages = set(imported_packages()) - sys.stdlib_module_names - {"generator", "grammalecte"}
    providers = packages_distributions()
    declared = {name for name in packages if DECLARED.keys() & map(canonicalize_name, providers.get(name, ()))}
    assert packages - declared == set()


def test_every_dependency_has_a_lower_bound_and_a_pin_within_its_bounds():
    lines = (line.split("==") for line in CONSTRAINTS.read_text("utf-8").splitlines() if not line.startswith("#"))
    pinned = {canonicalize_name(name): version for name, version in lines}
    assert len(lowest_pins()) == len(DECLARED)
    assert [name for name, each in DECLARED.items() if pinned[name] not in each.specifier] == []


def test_a_package_whose_files_are_read_by_path_has_an_upper_bound():
    fonts = [each for name, each in DECLARED.items() if name.startswith(("fontpkg-", "weblate-"))]
    assert fonts
    assert all({"<", "=="} & {bound.operator for bound in each.specifier} for each in fonts)
