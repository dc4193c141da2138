"""The messages that a released format tracked are on record, under the keys that they had."""

import pytest

from bot.app import jobs, messages
from bot.core.jobs import JobKind, Shards
from bot.features.matches.service import refereeing
from cogs.matches.screens import board_record, card_record, result_record
from tests.promises.formats.dumps import Dump

FORMATS = [Dump(1, opened_at="2026-03-03 15:01"), Dump(2, opened_at="2026-03-09 23:14")]


def rows_of(before, table):
    return [dict(row) for row in before.get(table, ())]


@pytest.mark.parametrize("dump", FORMATS)
async def test_each_post_keeps_its_place_its_layout_and_its_nonce(opened):
    app, before = opened
    nonces = {row["nonce"] for row in rows_of(before, "sends")}
    for post in rows_of(before, "posts"):
        message = await messages.find(app, guild_id=post["guild_id"], message_id=post["message_id"])
        assert (message.channel_id, message.drawn_at) == (post["channel_id"], post["drawn_at"])
        assert message.classic == post.get("classic", 0)
        assert bool(message.picture) == post.get("pictured", 0)
        assert app.digest("send", message.key)[:24] in nonces


@pytest.mark.parametrize("dump", FORMATS)
async def test_each_card_board_and_result_of_a_match_is_found_by_its_key(opened):
    app, before = opened
    found = []
    for match in rows_of(before, "matches"):
        game = await refereeing.find(app, match["match_id"])
        records = {"card_id": card_record, "board_id": board_record, "result_id": result_record}
        for column, record in records.items():
            if match.get(column):
                wanted = record(game)
                found.append(stored := await messages.find(app, key=wanted.key))
                assert (stored.channel_id, stored.message_id) == (wanted.channel_id, match[column])
    assert len(found) > 5


@pytest.mark.parametrize("dump", FORMATS[1:])
async def test_notices_and_the_messages_of_rushes_arrive(opened):
    app, before = opened
    [notice] = rows_of(before, "notices")
    stored = await messages.find(app, key="{occasion}:{match_id}:{number}".format(**notice))
    assert (stored.message_id, stored.detail) == (notice["message_id"], notice["occasion"])
    for rush in rows_of(before, "rushes"):
        own = await messages.matching(app, job=JobKind.RUSH, subject=rush["rush_id"])
        ids = {"rush": rush["card_id"], "rush result": rush["result_id"]}
        assert {message.key: message.message_id for message in own} == {
            f"{which}:{rush['rush_id']}": sent for which, sent in ids.items() if sent
        }


class WithNoEditsDue(Dump):
    @property
    def sql(self):
        return f"{super().sql} DELETE FROM jobs WHERE kind = 'post_edit';"


@pytest.mark.parametrize("dump", [WithNoEditsDue(*FORMATS[0])])
async def test_each_post_of_format_1_is_redrawn_once(opened):
    app, before = opened
    due = await jobs.due(app, JobKind.POST_EDIT, Shards())
    assert {job.subject for job in due} == {post["message_id"] for post in rows_of(before, "posts")}
