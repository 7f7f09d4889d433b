import pytest

from tests.editor.author import Author


@pytest.fixture
def author(driver):
    return Author(driver)
