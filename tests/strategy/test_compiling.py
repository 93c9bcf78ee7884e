import os
import socket
import subprocess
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


def test_the_compiler_ends_with_the_program_that_wanted_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        (tmp_path / "slow.py").write_text(
            f"import socket; socket.create_connection({server.getsockname()}).recv(1)"
        )
        program = "from zilch.strategy.solver import compiling; compiling._run_elsewhere('slow')"
        folders = os.pathsep.join([str(tmp_path), *sys.path])
        with subprocess.Popen(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONPATH": folders}
        ) as parent:
            compiler, _ = server.accept()
            parent.kill()
    with compiler:
        compiler.settimeout(30)
        assert compiler.recv(1) == b""


def test_an_interrupted_command_tidies_up_but_frees_nothing():
    program = """
import atexit, os
from zilch.cli import main
class HalfMade:
    __del__ = os.abort
def run(arguments):
    atexit.register(print, "tidied", flush=True)
    return 130
half_made, main.run = HalfMade(), run
main.main()"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (130, "tidied\n")
