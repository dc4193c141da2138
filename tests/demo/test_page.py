from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from benchmarks.screenshots.lock_tour import code_on, expert_lock
from benchmarks.screenshots.visitor import find_chromium, read, visiting
from tests.demo.process import quick_demo

pytestmark = pytest.mark.skipif(not find_chromium(), reason="needs Chromium")


def test_a_visitor_plays_the_lock_and_follows_a_duel_into_its_thread(tmp_path):
    with quick_demo(tmp_path, {"TMPDIR": str(tmp_path)}) as (_, address), visiting(address) as you:
        asked = []
        you.page.context.on("request", lambda request: asked.append(request.url))

        you.press("Play")
        wrong = code_on(you.latest)[::-1]
        you.press("Type a code")
        you.submit(wrong)
        assert read(you.latest.locator("h1")).split() == [f":{digit}_:" for digit in wrong]

        you.slash("duel", opponent="Badger")
        you.become("Badger")
        you.press("Accept")
        you.follow(you.latest_public.get_by_role("link", name="Open thread"))
        expect(you.page.locator("#demo-tabs [aria-current]")).to_contain_text("Otter vs Badger")
        you.press("Random")
        expect(you.latest_public).to_contain_text("Badger has set a secret")

        assert asked
        assert all(url.removeprefix("blob:").startswith(address) for url in asked)


def test_a_menu_opens_low_in_a_channel_and_a_card_leads_to_its_own_thread(tmp_path):
    with quick_demo(tmp_path, {"TMPDIR": str(tmp_path)}) as (_, address), visiting(address) as you:
        expert_lock(you, Mock())  # which ends by picking from a menu in /settings
        expect(you.latest.get_by_role("combobox", name="Locks")).to_contain_text("keypad")

        for _ in range(2):
            you.slash("round")
        namesakes = you.page.locator("#demo-tabs").get_by_title("Race: Otter", exact=True)
        expect(namesakes).to_have_count(2)
        you.follow(you.page.locator(".thread-summary", has_text="Race: Otter").first)
        expect(namesakes.last).to_have_attribute("aria-current", "page")  # the newest comes first


def test_each_player_plays_in_a_dm_of_their_own(tmp_path):
    with quick_demo(tmp_path, {"TMPDIR": str(tmp_path)}) as (_, address), visiting(address) as you:
        you.enter_dm()
        you.slash("practice")
        wrong = code_on(you.latest)[::-1]
        you.press("Type a code")
        you.submit(wrong)
        assert read(you.latest.locator("h1")).split() == [f":{digit}_:" for digit in wrong]
        you.slash("help")
        before = you.latest.inner_text()
        you.choose("", "Code Breaker")
        assert you.latest.inner_text() != before

        you.become("Badger")
        expect(you.page.locator("#demo-tabs [aria-current]")).to_have_text("@ DM")
        expect(you.messages).to_have_count(0)
        you.become("Otter")
        expect(you.messages).to_have_count(2)

        you.page.goto(f"{address}#Badger")
        expect(you.page.get_by_text("Otter's DM is private")).to_be_visible()
        expect(you.messages).to_have_count(0)
        you.enter("puzzles")
        expect(you.page.get_by_label("Viewing as").locator(":checked")).to_have_text("Badger")


def test_a_newcomer_solves_the_daily_and_only_finishers_see_its_discussion(tmp_path):
    with quick_demo(tmp_path, {"TMPDIR": str(tmp_path)}) as (_, address), visiting(address) as you:
        tabs, current = (
            you.page.locator("#demo-tabs"),
            you.page.locator("#demo-tabs [aria-current]"),
        )
        you.become("Newcomer")
        you.press("Play")
        code = code_on(you.latest)
        you.press("Type a code")
        you.submit(code)
        you.press("More")
        you.press("Discuss")
        you.follow(you.latest.get_by_role("link", name="Open thread"))
        expect(current).to_contain_text("spoilers")
        expect(you.messages).to_have_count(1)

        you.page.goto(f"{address}#Otter")
        expect(you.page.get_by_text("This thread is private")).to_be_visible()
        expect(you.messages).to_have_count(0)
        expect(tabs).not_to_contain_text("spoilers")
        you.page.goto(f"{address}#Newcomer")
        you.become("Otter")
        expect(current).to_have_text("# puzzles")
        expect(tabs).not_to_contain_text("spoilers")
