import os
import sys

import pytest

from zilch.strategy.solver import compiling


@pytest.mark.skipif(os.name != "posix", reason="It takes process groups.")
def test_the_compiler_is_out_of_reach_of_the_terminals_ctrl_c(tmp_path, monkeypatch):
    python, group = tmp_path / "python", tmp_path / "group"
    python.write_text(f"#!/bin/sh\n'{sys.executable}' -c 'import os; print(os.getpgrp())' > '{group}'\n")
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    monkeypatch.setattr(compiling, "code_folder", lambda: tmp_path)
    compiling.compile_elsewhere()
    assert compiling.is_compiled()
    assert int(group.read_text()) != os.getpgrp()
