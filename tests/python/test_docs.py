"""The examples of the manual and of the docstrings are true, and the package is whole."""

import doctest
import importlib
import importlib.metadata
import importlib.resources
import inspect
import pkgutil
import re
import types

import pytest
from kit import ROOT

import gavotte


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manuals_examples(page):
    # Blanking the fences keeps the lines' numbers.
    text = re.sub("^```.*", "", (ROOT / page).read_text(), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0 < attempted


def test_the_docstrings_examples():
    names = [module.name for module in pkgutil.walk_packages(gavotte.__path__, "gavotte.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in ["gavotte", *names]]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 10


@pytest.mark.parametrize("module", [gavotte, gavotte.sudoku, gavotte.pack])
def test_all_that_is_public_has_a_docstring(module):
    values = [getattr(module, name) for name in module.__all__ if not name.startswith("_")]
    for kind in filter(inspect.isclass, list(values)):
        members = [value for name, value in vars(kind).items() if not name.startswith("_")]
        values += [one for one in members if inspect.isfunction(one) or isinstance(one, property)]
    assert [value for value in values if not value.__doc__] == []


def test_the_stub_names_what_the_extension_has():
    def public(names):
        return {name for name in names if not name.startswith("_")}

    stub = types.ModuleType("stub")
    text = (importlib.resources.files(gavotte) / "_core.pyi").read_text()
    exec(f"from __future__ import annotations\n{text}", vars(stub))
    imported = {"annotations", "enum", "Callable", "Iterable", "Any", "BinaryIO"}
    assert public([*vars(stub), *stub.__annotations__]) - imported == public(dir(gavotte._core))
    for name, kind in inspect.getmembers(gavotte._core, inspect.isclass):
        assert public(dir(getattr(stub, name))) == public(dir(kind))


def test_the_wheel_has_its_types_and_the_librarys_version():
    files = importlib.resources.files(gavotte)
    assert (files / "py.typed").is_file() and (files / "_core.pyi").is_file()
    assert gavotte.__version__ == importlib.metadata.version("gavotte")
