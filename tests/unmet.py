"""Marks for what a test wants and the model does not yet give."""

import pytest


def unmet(measured):
    """The test must fail an assertion. Once it passes, the suite fails until the mark goes."""
    return pytest.mark.xfail(reason=measured, strict=True, raises=AssertionError)


def wanted(*values, measured):
    """The case of a parametrised test that has the wanted figure. The other guards what holds."""
    return pytest.param(*values, marks=unmet(measured))
