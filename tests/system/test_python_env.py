"""Which way scripts/python-env.sh takes to pybullet, with a stand-in for uv."""

import shutil
import subprocess

import pytest

from tests.programs import ROOT

# It notes each way that is tried. Only the one named in WORKS leaves a Python that has pybullet.
UV = """
python_that() { mkdir -p env/bin; echo "exit $1" >env/bin/python; chmod +x env/bin/python; }
case $* in
venv*) python_that 1; touch env/pyvenv.cfg; exit ;;
*conda_forge.py*) way=conda ;;
*--no-build*) way=wheel ;;
*) way=source ;;
esac
echo $way
[ $way = "$WORKS" ] && python_that 0
"""


@pytest.fixture
def run(tmp_path):
    for folder in ("scripts", "requirements"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "scripts/uv.sh").write_text(UV)
    (tmp_path / "c++").touch(0o755)

    def script(works, folder="env"):
        variables = {"WORKS": works, "PATH": f"{tmp_path}:/usr/bin:/bin"}
        command = ["sh", "scripts/python-env.sh", folder]
        return subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)

    return script


@pytest.mark.parametrize("tried", ["wheel", "wheel conda", "wheel conda source"])
def test_it_stops_at_the_first_way_that_works_and_then_leaves_the_environment_alone(run, tried):
    done = run(works=tried.split()[-1])
    assert (done.returncode, done.stdout.split()) == (0, tried.split())
    assert "bank" not in done.stderr
    assert run(works="none").stdout == ""


def test_if_no_way_works_it_says_so_and_still_leaves_a_python(run, tmp_path):
    done = run(works="none")
    assert done.returncode == 0
    assert "thrown from the bank" in done.stderr
    assert (tmp_path / "env/pyvenv.cfg").exists()


def test_it_deletes_no_folder_that_is_not_an_environment(run, tmp_path):
    assert run(works="wheel", folder="requirements").returncode == 1
    assert (tmp_path / "requirements/run.txt").exists()
