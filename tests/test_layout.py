"""What import-linter does not check: circles between modules, and two classes with one name."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs", "storage")


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 100  # a circle raises


def role_of(path):
    """Games have the same files for the same jobs."""
    parts = path.relative_to(ROOT).parts
    return parts[3:] if parts[:2] == ("bot", "games") and len(parts) > 3 else parts


def test_no_two_public_classes_share_a_name():
    homes = defaultdict(set)
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].add(role_of(path))
    assert homes["State"] == {("state.py",)}
    assert {name: found for name, found in homes.items() if len(found) > 1} == {}
