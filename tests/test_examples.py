"""The examples in the docstrings of the public names are right."""

import doctest
import inspect

import pytest

import game


@pytest.mark.parametrize("name", game.__all__)
def test_the_example_of_a_public_name(name):
    public = getattr(game, name)
    examples = doctest.DocTestFinder().find(public, name, inspect.getmodule(public))
    runner = doctest.DocTestRunner()
    for example in examples:
        runner.run(example)
    assert runner.failures == 0
    assert runner.tries > 0, "every public name has an example"
