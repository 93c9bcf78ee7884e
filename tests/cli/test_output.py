"""Standard output that is in another code page, full or closed."""

import os
import subprocess
from pathlib import Path

import pytest

from ..processes import ZILCH


def test_rules_saved_under_a_code_page_can_be_read_back(command, tmp_path):
    windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    saved = subprocess.check_output([*ZILCH, "rules", "--rules", "cutthroat"], env=windows)
    assert not saved.isascii()
    (tmp_path / "ours.toml").write_bytes(saved)
    read_back = command("rules", "--rules", tmp_path / "ours.toml", "--json").json
    assert read_back == command("rules", "--rules", "cutthroat", "--json").json


@pytest.mark.sampled(every=3)
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It takes Linux's device that is always full.")
@pytest.mark.parametrize("arguments", ["rules", "play Ada Bo", "--host 127.0.0.1 --port 0 --no-browser"])
def test_a_full_output_is_one_plain_message(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*ZILCH, *arguments.split()], input="", stdout=full, stderr=subprocess.PIPE, text=True, timeout=60
        )
    assert done.stderr == "The output cannot be written: No space left on device.\n"
    assert done.returncode == 2


def test_a_reader_that_has_gone_is_no_error_to_report():
    with subprocess.Popen([*ZILCH, "rules"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
