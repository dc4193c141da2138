import asyncio
import socket
from contextlib import asynccontextmanager

import aiohttp

from bot.core.time import DAY
from bot.demo.server import open_server
from bot.demo.site import KEY, PAGE, open_site
from bot.features.accounts.service import languages
from tests.clock import Clock, at


@asynccontextmanager
async def browsing():
    clock = Clock()
    clock.now = at("2026-01-01 00:01")  # no history to wait for
    with socket.create_server(("127.0.0.1", 0)) as listener:
        async with (
            open_server(clock) as server,
            open_site(server, listener) as address,
            aiohttp.ClientSession(address) as browser,
        ):
            yield server, browser, clock


async def open_page(browser, player="demo"):
    return await (await browser.post("/api/pages", json={}, headers={KEY: player})).json()


async def rooms(browser, player="demo"):
    return await (await browser.get("/demo/rooms", headers={KEY: player})).json()


async def enter_dm(browser, player):
    [dm] = [room["id"] for room in (await rooms(browser, player))["rooms"] if room["dm"]]
    assert (await browser.post(f"/demo/rooms/{dm}", headers={KEY: player})).status == 204
    return await open_page(browser, player)


async def next_message(browser, state):
    headers, seen = {PAGE: state["context"]["id"]}, state["timeline"]
    async with asyncio.timeout(30):
        while state["timeline"] == seen:
            await asyncio.sleep(0.1)
            state = await (await browser.get("/api/state", headers=headers)).json()
    return str(state["messages"][state["timeline"][-1]])


async def test_it_serves_simcords_page_with_our_tabs_and_its_own_safeguards():
    async with browsing() as (_, browser, _):
        page = await browser.get("/")
        assert "/demo/tabs.js" in await page.text()
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert (
            "onReconcileDraft(key, optionDefaults"
            in await (await browser.get("/selects.js")).text()
        )
        for path, status in {"/demo/tabs.js": 200, "/app.js": 200, "/demo/site.py": 404}.items():
            assert (await browser.get(path)).status == status


async def test_the_address_names_the_player():
    async with browsing() as (server, browser, _):
        first, second, *_ = server.players
        assert (await open_page(browser))["viewerId"] == str(first.id)
        assert (await open_page(browser, second.name))["viewerId"] == str(second.id)


async def test_a_tab_swaps_the_channel_behind_the_same_address():
    async with browsing() as (_, browser, _):
        before = await rooms(browser)
        *names, in_forum = (room["name"] for room in before["rooms"])
        assert names == ["puzzles", "general", "group-dm", "no-bot", "DM"]
        assert in_forum.startswith("Crack the Code #")
        general = before["rooms"][1]["id"]
        await asyncio.gather(*(browser.post(f"/demo/rooms/{general}") for _ in range(2)))
        assert (await browser.post("/demo/rooms/404")).status == 404
        after = await rooms(browser)
        assert (after["shown"], after["opened"]) == (general, before["opened"] + 2)
        assert (await open_page(browser))["channel"]["name"] == "general"


async def test_the_scheduler_runs_and_its_post_appears_unasked(monkeypatch):
    monkeypatch.setattr("bot.gateway.sweeper.TICK_SECONDS", 0.2)
    async with browsing() as (_, browser, clock):
        state = await open_page(browser)
        assert len(state["timeline"]) == 1
        clock.now += DAY
        assert "Crack the Code #2" in await next_message(browser, state)


async def test_a_dm_opens_only_for_its_owner():
    async with browsing() as (server, browser, _):
        otter, badger, *_ = server.players
        await badger.user.send_dm("for my eyes only")
        state = await enter_dm(browser, badger.name)
        assert "for my eyes only" in str(state["messages"])

        dm = state["channelId"]
        assert dm not in [room["id"] for room in (await rooms(browser, otter.name))["rooms"]]
        assert (await browser.post(f"/demo/rooms/{dm}", headers={KEY: otter.name})).status == 404
        assert not (await browser.post("/api/pages", json={}, headers={KEY: otter.name})).ok

        state = await enter_dm(browser, otter.name)
        assert (state["viewerId"], state["timeline"]) == (str(otter.id), [])


async def test_a_reminder_appears_in_the_dm(monkeypatch):
    monkeypatch.setattr("bot.gateway.sweeper.TICK_SECONDS", 0.2)
    async with browsing() as (server, browser, clock):
        otter = server.players[0]
        await otter.slash(server.channels[0], "settings", reminder="7pm")
        state = await enter_dm(browser, otter.name)
        clock.now = at("2026-01-01 19:00")
        assert "Crack the Code #1" in await next_message(browser, state)


async def test_a_move_counts_though_the_page_was_redrawn_meanwhile():
    async with browsing() as (_, browser, _):
        seen = await open_page(browser)
        headers = {PAGE: seen["context"]["id"]}
        redrawn = await (await browser.get("/api/state", headers=headers)).json()
        assert redrawn["publishedRevision"] > seen["publishedRevision"]
        action = {
            "kind": "send_message",
            "content": "hello",
            "protocol_version": 3,
            "sequence": 1,
            "request_id": "1",
            "generation": seen["context"]["generation"],
            "bot_generation": seen["botGeneration"],
            "published_revision": seen["publishedRevision"],
        }
        receipt = await (await browser.post("/api/action", json=action, headers=headers)).json()
        assert receipt["settlement"] == "settled"


async def test_other_sites_are_refused():
    async with browsing() as (_, browser, _):
        for headers in ({"Origin": "https://example.com"}, {"Host": "example.com"}):
            assert (await browser.post("/api/pages", json={}, headers=headers)).status == 403


async def test_it_switches_language_for_the_post_and_the_players():
    async with browsing() as (server, browser, _):
        assert (await browser.post("/demo/languages/tlh")).status == 404
        assert (await browser.post("/demo/languages/ja")).status == 204
        app, player = server.bot.app, server.players[1]
        assert (await rooms(browser))["language"] == "ja"
        assert (await languages.of_player(app, player.id, "en-US")).code == "ja"
        assert (await languages.of_server(app, player.guild.id, "en-US")).code == "ja"


async def test_a_private_thread_opens_only_for_its_members_and_a_deleted_one_for_nobody():
    async with browsing() as (server, browser, _):
        otter, badger, *_ = server.players
        with server.env.time_context():
            thread = await server.bot.get_channel(server.channels[0].id).create_thread(name="Psst")
            await thread.add_user(badger)
        tab = f"/demo/rooms/{thread.id}"
        assert (await browser.post(tab, headers={KEY: badger.name})).status == 204
        assert (await open_page(browser, badger.name))["channel"]["name"] == "Psst"
        assert "Psst" not in str(await rooms(browser, otter.name))
        assert (await browser.post(tab, headers={KEY: otter.name})).status == 404

        with server.env.time_context():
            await thread.delete()
        assert (await browser.get("/demo/rooms")).ok
        assert (await browser.post("/demo/languages/de")).ok
        assert (await open_page(browser))["channel"]["name"] == "puzzles"
