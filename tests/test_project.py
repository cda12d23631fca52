import re
import subprocess
import sys
import tomllib

import yaml

from emotion_lib.book.layout import LIBRARY, ROOT


def test_conda_environment_has_the_projects_requirements():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    *conda, pip = yaml.safe_load((ROOT / "environment.yml").read_text())["dependencies"]
    listed = " ".join(conda + pip["pip"]).lower()
    renamed = {"pytorch-cpu": "torch", "matplotlib-base": "matplotlib", "python-xxhash": "xxhash"}
    for conda_name, name in renamed.items():
        listed = listed.replace(conda_name, name)
    tools = {"python=3.11", "make", "pip", "--editable", "."}
    assert set(listed.split()) - tools == {requirement.lower() for requirement in wanted}


def test_importing_the_library_and_the_command_loads_nothing_heavy():
    code = "import emotion_lib.book.cli, sys; print({'torch', 'gensim', 'pandas'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_imports_run_one_way():
    forbidden = {
        "data": "book|topology|valence",
        "topology": "book|valence",
        "valence": "book|topology",
    }
    for folder, others in forbidden.items():
        for path in (LIBRARY / folder).glob("*.py"):
            assert not re.search(rf"emotion_lib\.({others})\b", path.read_text()), path
