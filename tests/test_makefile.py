import shutil
import subprocess

import pytest

from tests.conftest import ROOT


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_only_a_new_file_of_a_package_calls_for_another_install(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)

    def plan_with(*names):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).touch()
        done = subprocess.run(["make", "-n", "install"], cwd=tmp_path, capture_output=True)
        assert done.returncode == 0
        return done.stdout

    first = plan_with("pyproject.toml", "stories/__init__.py")
    assert plan_with("logs/May/O'Neil (1).csv", "stories/__pycache__/a.pyc") == first
    assert plan_with("stories/french.yaml") != first
