"""The load benchmarks still fit the screens that they play. Their figures are not judged here."""

from argparse import Namespace

from benchmarks import boards, crowd, guesses, memory, posts, rig, rush


async def test_each_does_its_work_and_reports(capsys):
    tiny = Namespace(solves=[1500], players=300, servers=3, effort=0.002)
    await rig.run([guesses, crowd, rush, boards, posts, memory], tiny)
    report = capsys.readouterr().out
    for last_line in (
        "after kill -9",
        "same instant",
        "solve ranked",
        "a post",
        "in the channel",
        "each tenth",
    ):
        assert last_line in report
