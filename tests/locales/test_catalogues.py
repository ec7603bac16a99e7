"""Every language says everything, with the same arguments."""

import importlib
import pkgutil
from collections import Counter
from functools import cache

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import bot
import cogs
from bot.locales import catalogue
from bot.locales.refusal import Reason
from tests.games import toy

FOLDERS = (catalogue.FOLDERS[0], toy.LOCALES)
each_language = pytest.mark.parametrize("language", catalogue.languages())


class References(Visitor):
    def __init__(self, entry):
        self.variables, self.entries = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.entries.add(node.id.name)

    def visit_TermReference(self, node):
        self.entries.add(f"-{node.id.name}")
        self.generic_visit(node)


@cache
def entries(language):
    paths = [path for folder in FOLDERS for path in (folder / language).glob("*.ftl")]
    return [entry for path in paths for entry in parse(path.read_text(encoding="utf-8")).body]


def definitions(language):
    return [
        ("-" * isinstance(entry, ast.Term) + entry.id.name, entry)
        for entry in entries(language)
        if isinstance(entry, ast.Message | ast.Term)
    ]


def placeholders(language):
    """Each message's arguments, with those of the messages it quotes. All are given `$deck`."""
    used = {key: References(entry) for key, entry in definitions(language)}

    def of(key):
        quoted = (of(other) for other in used[key].entries if not other.startswith("-"))
        return used[key].variables.union(*quoted) - {"deck"}

    return {key: of(key) for key in used if not key.startswith("-")}


def subclasses(kind):
    return [found for child in kind.__subclasses__() for found in (child, *subclasses(child))]


@each_language
def test_every_entry_parses(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []


@each_language
def test_no_key_is_defined_twice(language):
    times = Counter(key for key, _ in definitions(language))
    assert [key for key in times if times[key] > 1] == []


@each_language
def test_whatever_is_quoted_exists(language):
    defined = dict(definitions(language))
    assert {key for entry in defined.values() for key in References(entry).entries} <= set(defined)


@pytest.mark.parametrize("language", sorted({*catalogue.languages()} - {"en"}))
def test_a_translation_has_the_keys_and_placeholders_of_english(language):
    expected = placeholders("en")
    if not (toy.LOCALES / language).exists():  # no translator need word the tests' own game
        expected = {key: used for key, used in expected.items() if not key.startswith("toy-")}
    assert placeholders(language) == expected


@each_language
def test_every_reason_to_refuse_has_its_message(language):
    for package in (bot, cogs):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith("__main__"):
                importlib.import_module(module.name)
    keys = {reason.key for kind in subclasses(Reason) for reason in kind}
    assert {"refusal-not-your-turn", "refusal-record-cards"} <= keys
    assert keys - set(placeholders(language)) == set()


@pytest.mark.parametrize(
    ("locale", "language"), [("es-419", "es"), ("es-ES", "es"), ("en-GB", "en"), ("xx", "en")]
)
def test_a_discord_locale_finds_its_language(locale, language):
    assert catalogue.language_for(locale) == language


def test_a_missing_argument_is_an_error_and_not_a_broken_sentence():
    with pytest.raises(LookupError, match="refusal-not-your-turn"):
        catalogue.translate("en", "refusal-not-your-turn")


@pytest.mark.parametrize("entry", ["", "done =\n    .short = x", "done = { $unknown }"])
def test_a_message_missing_or_broken_in_one_language_is_said_in_english(
    entry, tmp_path, monkeypatch, caplog
):
    (tmp_path / "gl").mkdir()
    (tmp_path / "gl" / "all.ftl").write_text(f"try-again = Outra vez\n{entry}\n")
    monkeypatch.setattr(catalogue, "FOLDERS", [*catalogue.FOLDERS, tmp_path])
    catalogue._bundle.cache_clear()
    catalogue._log_gap.cache_clear()
    said = [catalogue.translate("gl", key) for key in ("try-again", "done", "done")]
    assert said == ["Outra vez", *[catalogue.translate("en", "done")] * 2]
    [logged] = caplog.messages
    assert "done" in logged and "gl" in logged
