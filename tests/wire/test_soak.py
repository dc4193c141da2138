"""A short soak passes, and one with a planted bug fails."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

from tests.soak.run import soak


async def test_a_short_soak_finds_nothing(tmp_path):
    ledger = await soak(tmp_path, seed=1, kills=9, days=2, minutes=5)
    assert not ledger.violations
    assert ledger.counts["faults: kill -9"] == 9
    for happened in (
        "acknowledged: daily opened",
        "sent: post",
        "sent: in a forum",
        "sent: reminder",
    ):
        assert ledger.counts[happened]


@pytest.mark.usefixtures("postgres")
async def test_nor_does_one_on_postgresql_with_two_processes(tmp_path):
    ledger = await soak(tmp_path, seed=1, kills=3, days=1, minutes=5, postgres=True)
    assert not ledger.violations
    assert (ledger.counts["faults: kill -9"], bool(ledger.counts["sent: post"])) == (3, True)


async def test_it_finds_a_planted_bug(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.soak", "--kills", "1", "--days", "1"),
        *("--plant", "no-history"),
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=asyncio.subprocess.PIPE,
    )
    report, _ = await process.communicate()
    assert process.returncode == 1
    assert b"Sent twice" in report
