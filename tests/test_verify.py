"""The measures of `make verify` can fail. Those of planted faults are in test_mutation.py."""

from collections import Counter

import pytest
from click.testing import CliRunner

from tools.judges import __main__ as judges
from tools.judges.programs import JUDGES, Objection
from tools.slips.__main__ import MOST_ALARMS, shortfalls
from tools.slips.scoring import Score

COMMANDS = {command: name for name, (commands, _) in JUDGES.items() for command in commands}


def install(folder, command, body=""):
    (folder / command).write_text(f"#!/bin/sh\n{body}\n")
    (folder / command).chmod(0o755)


@pytest.mark.parametrize("absent", COMMANDS)
def test_an_absent_judge_fails_before_any_build_and_says_how_to_get_it(tmp_path, monkeypatch, absent):
    for command in COMMANDS.keys() - {absent}:
        install(tmp_path, command)
    monkeypatch.setenv("PATH", str(tmp_path))
    result = CliRunner().invoke(judges.main, ["--out", tmp_path / "out"])
    assert result.exit_code == 1
    assert f"{COMMANDS[absent]} is not installed" in result.stderr
    assert ("conda-forge verapdf" if absent == "verapdf" else "make setup") in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_file_that_verapdf_fails_or_leaves_out_is_named(tmp_path, monkeypatch):
    good, bad, skipped = (tmp_path / f"{name}.pdf" for name in ("good", "bad", "skipped"))
    install(tmp_path, "verapdf", f"echo 'PASS {good} ua1'; echo 'FAIL {bad} ua1'")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert list(judges.judge_tags([good, bad, skipped])) == [f"{bad} fails PDF/UA-1", f"{skipped} fails PDF/UA-1"]


@pytest.mark.parametrize(("names", "said"), [(["a.pdf"], "no verdict: java: not found"), ([], "no digital file")])
def test_no_verdict_is_not_a_pass(tmp_path, monkeypatch, names, said):
    install(tmp_path, "verapdf", "echo 'java: not found' >&2")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Objection, match=said):
        list(judges.judge_tags([tmp_path / name for name in names]))


@pytest.mark.parametrize(("missed", "alarms", "reason"), [(10, 2, None), (11, 0, "should be found"), (0, 3, "alarms")])
def test_misses_and_false_alarms_each_fail_the_spelling_measure(missed, alarms, reason):
    score = Score(Counter(All=10), ["a slip"] * missed, ["an alarm"] * alarms)
    reasons = list(shortfalls(score, 2000, MOST_ALARMS))
    assert [reason in each for each in reasons] == ([True] if reason else [])
