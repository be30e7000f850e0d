"""The package works away from the checkout, installed from a wheel or a git URL."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import urlopen

CHECKOUT = Path(__file__).parents[2]
PARTS = "engine widget tools docs mkdocs.yml pyproject.toml README.md LICENSE .gitignore".split()


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(folder, how):
    """A new environment, which borrows our dependencies so that the test needs no network."""
    source = folder / "source"
    source.mkdir(parents=True)
    for part in PARTS:
        copy = shutil.copytree if (CHECKOUT / part).is_dir() else shutil.copy
        copy(CHECKOUT / part, source / part)
    if how == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=source)
        (what,) = folder.glob("*.whl")
    else:
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "All", "--no-gpg-sign"]):
            run(*git, *step, cwd=source)
        what = f"git+{source.as_uri()}"
    venv.create(folder / "env")
    (packages,) = folder.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [folder / "env/bin/python", "-m", "pip", "install", "--no-index", "--no-compile"]
    run(*pip, "--ignore-installed", "--no-deps", "--no-build-isolation", what, cwd=folder)
    shutil.rmtree(source)
    return folder / "env/bin"


def our_files(programs):
    (packages,) = programs.parent.glob("lib/*/site-packages")
    paths = [path for path in packages.glob("ginrummy*/**/*") if ".dist-info" not in str(path)]
    return {path.relative_to(packages): path.read_bytes() for path in paths if path.is_file()}


def test_either_way_installs_the_same_and_serve_runs_the_whole_site(tmp_path, site_dir):
    from_wheel, programs = (installed(tmp_path / how, how) for how in ("wheel", "git"))
    assert our_files(from_wheel) == our_files(programs)
    where = "from ginrummy_tools.website import config_file; print(config_file())"
    assert run(programs / "python", "-c", where, cwd=tmp_path).startswith(str(programs.parent))
    serve = [programs / "ginrummy", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
            for name in (site_dir / ".ginrummy-files").read_text().splitlines()[1:]:
                assert urlopen(url + name).status == 200
            loader = "assets/gin/gin.js"
            assert urlopen(url + loader).read() == (site_dir / loader).read_bytes()
        finally:
            server.terminate()
    assert server.returncode == 0
