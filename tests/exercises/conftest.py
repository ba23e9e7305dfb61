import pytest

from threshold_lab.exercises import tries


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty folder, as a new kernel finds it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tries, "_file", None)
    return tmp_path
