from bot.core.language import CHOICE, LANGUAGES, Language
from bot.gateway.client import PERMISSIONS
from tests.loopback.permissions import INVITE


def syncs(world):
    return sum(r.method == "PUT" and r.path.endswith("/commands") for r in world.env.http_requests)


async def test_commands_are_synced_again_only_when_one_has_changed(world, monkeypatch):
    bot = world.env.bot
    with world.env.time_context():
        await bot._sync_commands()
        assert syncs(world) == 1
        tier = bot.tree.get_command("practice")._params["tier"]
        monkeypatch.setattr(tier, "choices", tier.choices[:1])
        await bot._sync_commands()
        assert syncs(world) == 2
        await bot.http.bulk_upsert_global_commands(bot.application_id, [])  # another program
        await bot._sync_commands()
        assert syncs(world) == 4


def test_the_invite_asks_for_what_it_always_has():
    assert PERMISSIONS.value == INVITE


async def test_a_changed_translation_is_synced_but_no_name_is(world, monkeypatch, tmp_path):
    (path := tmp_path / "it.po").write_text(
        'msgid "Open today\'s lock."\nmsgstr "Apri."\n\nmsgid "daily"\nmsgstr "no"\n\n'
        f'msgctxt "{CHOICE}"\nmsgid "hard"\nmsgstr "difficile"\n'
    )
    monkeypatch.setitem(LANGUAGES, "it", Language("it", path))
    with world.env.time_context():
        await world.env.bot._sync_commands()
    assert syncs(world) == 2
    sent = [request.json for request in world.env.http_requests if request.method == "PUT"][-1]
    [daily] = (command for command in sent if command["name"] == "daily")
    assert daily["description_localizations"]["it"] == "Apri."
    assert not daily["name_localizations"]
    assert daily["options"][0]["choices"][1]["name_localizations"]["it"] == "difficile"
