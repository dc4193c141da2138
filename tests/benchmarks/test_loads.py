"""The load benchmarks still fit the screens that they play. Their figures are not judged here."""

from argparse import Namespace

import pytest

from benchmarks import (
    boards,
    crowd,
    erasure,
    fairness,
    guesses,
    memory,
    pegs,
    postgres,
    postgres_writes,
    posts,
    practice,
    reminders,
    reset,
    rig,
    rush,
    solo_rushes,
    tiles,
    veteran,
    zones,
)

TINY = Namespace(solves=[1500], players=300, servers=3, effort=0.002, postgres=False)


async def test_each_does_its_work_and_reports(capsys):
    await rig.run([guesses, tiles, crowd, rush, boards, posts, reminders, fairness, memory], TINY)
    report = capsys.readouterr().out
    for last_line in (
        "after kill -9",
        "same instant",
        "solve ranked",
        "hidden here",
        "a post",
        "a reminder",
        "Delete, ms",
        "in the channel",
        "each tenth",
    ):
        assert last_line in report


async def test_so_do_those_of_the_daily_code_breaker_and_rated_practice(capsys):
    await rig.run([pegs, practice], TINY)
    report = capsys.readouterr().out
    assert ("every one is graded" in report, "times a first" in report) == (True, True)


async def test_a_bystander_is_watched_through_each_large_job(capsys):
    await rig.run([erasure, reset, zones, veteran, solo_rushes], TINY)
    assert capsys.readouterr().out.count("missed the deadline") == 12


@pytest.mark.usefixtures("postgres")
async def test_postgresql_is_measured_after_a_copy_and_a_restore(capsys):
    await rig.run([postgres, postgres_writes], TINY)
    report = capsys.readouterr().out
    assert (report.count("The very first page"), "Two processes" in report) == (2, True)


async def test_postgresql_is_skipped_if_it_is_not_installed(capsys, monkeypatch):
    monkeypatch.setattr(postgres, "find_programs", lambda: None)
    await postgres.measure(None)
    assert "Skipped" in capsys.readouterr().out
