"""Finds buttons and sentences by their catalogue key, so that rewording breaks no test."""

import re
from functools import cache

from fluent.syntax import ast, parse

from bot.locales import catalogue
from bot.locales.localizer import Localizer


def label(key, language="en", **args):
    return Localizer(language)(key, **args)


def says(message, key, language="en", **args):
    """Whether a message, or a text, holds this sentence. An argument left out may be anything."""
    text = message if isinstance(message, str) else message.text
    return re.search(pattern(key, language, **args), text, re.DOTALL) is not None


def pattern(key, language="en", **args):
    entries, say = _entries(language, tuple(catalogue.FOLDERS)), Localizer(language)
    unused = set(args)

    def of(node):
        match node:
            case ast.Pattern():
                return "".join(map(of, node.elements))
            case ast.TextElement() | ast.StringLiteral():
                return re.escape(node.value)
            case ast.Placeable():
                return of(node.expression)
            case ast.SelectExpression():
                return f"(?:{'|'.join(of(variant.value) for variant in node.variants)})"
            case ast.MessageReference() | ast.TermReference():
                return of(entries[node.id.name].value)
            case ast.VariableReference() if (name := node.id.name) in args:
                unused.discard(name)
                value = args[name]
                shown = say("number", n=value) if isinstance(value, int) else say.phrase(value)
                return rf"(?<!\d){re.escape(shown)}(?!\d)"
        return ".*?"

    found = of(entries[key].value)
    assert not unused, f"{key} does not show {unused}"
    assert not re.search(found, ""), f"{key} would be found in any text"
    return found


@cache
def _entries(language, folders):
    paths = (path for folder in folders for path in (folder / language).glob("*.ftl"))
    entries = (entry for path in paths for entry in _parsed(path).body)
    return {e.id.name: e for e in entries if isinstance(e, ast.Message | ast.Term)}


@cache
def _parsed(path):
    return parse(path.read_text(encoding="utf-8"))
