"""Lists a checkout's public names: `python -m tests.stored.list_names FOLDER`.

It made first-release-names.txt from 5ef0311. It reads the source and imports none of it.
"""

import ast
import sys
from pathlib import Path

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def names_in(folder):
    for path in sorted(
        p for top in ("bot", "cogs", "storage") for p in (folder / top).rglob("*.py")
    ):
        parts = path.relative_to(folder).with_suffix("").parts
        if parts[-1] == "__main__":
            continue
        module = ".".join(parts).removesuffix(".__init__")
        yield module
        for name in _defined(ast.parse(path.read_text(encoding="utf-8")).body):
            yield f"{module}:{name}"


def _defined(body, in_class=False):
    for node in body:
        if isinstance(node, ast.ClassDef) and _is_public(node.name):
            yield node.name + _constructor(node)
            members = dict.fromkeys([*_defined(node.body, in_class=True), *_attributes(node)])
            yield from (f"{node.name}.{member}" for member in members)
        elif isinstance(node, FUNCTIONS) and _is_public(node.name):
            marks = " ".join(map(ast.unparse, node.decorator_list))
            is_value = "property" in marks or "slash(" in marks
            skip = in_class and "staticmethod" not in marks
            yield node.name if is_value else node.name + _arguments(node.args, skip)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            yield from _assigned(node)


def _assigned(node):
    source = ast.unparse(node)
    if source.startswith("__all__"):
        yield from ast.literal_eval(node.value)
    elif "TypeVar(" not in source and "ParamSpec(" not in source and "getLogger(" not in source:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        found = (n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name))
        yield from filter(_is_public, found)


def _attributes(cls):
    for node in ast.walk(cls):
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if stored and ast.unparse(node.value) == "self" and _is_public(node.attr):
            yield node.attr


def _constructor(cls):
    for node in cls.body:
        if isinstance(node, FUNCTIONS) and node.name == "__init__":
            return _arguments(node.args, skip_first=True)
    marks = " ".join(map(ast.unparse, [*cls.decorator_list, *cls.bases]))
    if "dataclass" not in marks and "NamedTuple" not in marks:
        return ""
    listed = ["*"] * ("kw_only" in marks)
    for field in (node for node in cls.body if isinstance(node, ast.AnnAssign)):
        value = ast.unparse(field.value) if field.value else ""
        optional = value and (not value.startswith("field(") or "default" in value)
        if _is_public(field.target.id):
            listed.append(field.target.id + ("=0" if optional else ""))
    return f"({', '.join(listed)})"


def _arguments(arguments, skip_first):
    """As Python would write them, with 0 for every default."""
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    arguments.defaults = [ast.Constant(0) for _ in arguments.defaults]
    arguments.kw_defaults = [default and ast.Constant(0) for default in arguments.kw_defaults]
    if skip_first:
        del (arguments.posonlyargs or arguments.args)[0]
    return f"({ast.unparse(arguments)})"


def _is_public(name):
    return not name.startswith("_")


if __name__ == "__main__":
    print(*names_in(Path(sys.argv[1])), sep="\n")
