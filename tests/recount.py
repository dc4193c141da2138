"""Recounts every stored summary from the moves, without the bot's own code."""

import json
from collections import defaultdict
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

HOUR = 3_600_000
DAY_ZERO = date(2025, 12, 31)


def spans_of(day):
    when = DAY_ZERO + timedelta(day)
    monday, first = day - when.weekday(), day - when.day + 1
    next_month = (when.replace(day=28) + timedelta(4)).replace(day=1)
    return [f"{monday}-{monday + 6}", f"{first}-{(next_month - DAY_ZERO).days - 1}", "0-9999999"]


def midnight(day, zone):
    return int(datetime.combine(DAY_ZERO + timedelta(day), time(), zone).timestamp()) * 1000


def streak_now(attempts, outages, zone, now):
    """The current and best streak, a day at a time."""
    solved = {a["puzzle_id"] for a in attempts if a["solved_at"] and a["solved_at"] <= a["due_at"]}
    waiting = {a["puzzle_id"] for a in attempts if not a["solved_at"] and now <= a["due_at"]}
    current = best = freezes = 0
    today = (datetime.fromtimestamp(now / 1000, zone).date() - DAY_ZERO).days
    for day in range(min(solved, default=today), today + 3):
        start, end = midnight(day, zone), midnight(day + 1, zone)
        clipped = sorted((max(a, start), min(b, end)) for a, b in outages if a < end and b > start)
        down, reached = 0, start
        for a, b in clipped:
            down, reached = down + max(0, b - max(a, reached)), max(reached, b)
        if day in solved:
            current += 1
            freezes = min(2, freezes + (current % 7 == 0))
        elif day < today and day not in waiting and down < 2 * HOUR:
            current, freezes = (current, freezes - 1) if freezes else (0, 0)
        best = max(best, current)
    return current, best


async def assert_summaries_match_moves(install):
    async with install.db.read() as tx:
        tables = {
            name: await tx.rows(f"SELECT * FROM {name}")
            for name in (
                *("players", "members", "outages", "results", "round_wins"),
                *("duel_results", "ratings", "standings", "jobs"),
            )
        }
        tables["attempts"] = await tx.rows("SELECT * FROM attempts JOIN puzzles USING (puzzle_id)")
    _check_results(tables)
    _check_sums(tables)
    _check_ratings(tables)
    _check_streaks(tables, install.now())


def _check_results(tables):
    attempts = {(a["user_id"], a["puzzle_id"]): a for a in tables["attempts"]}
    for a in attempts.values():
        right = [at for code, at in json.loads(a["tries"]) if code == a["code"]]
        assert right == ([a["solved_at"]] if a["solved_at"] else [])
    for r in tables["results"]:
        a = attempts[r["user_id"], r["day"]]
        tries, hints = len(json.loads(a["tries"])), len(json.loads(a["hints"]))
        seconds = (a["solved_at"] - a["opened_at"]) // 1000 + 30 * (tries - 1)
        bonus = max(0, 50 - seconds // 6) if a["timed"] and not hints else 0
        assert a["solved_at"] <= a["due_at"]
        assert (r["reached_at"], r["tries"], r["hints"]) == (a["solved_at"], tries, hints)
        assert r["points"] == 100 + bonus


def _check_sums(tables):
    parts = defaultdict(list)
    for r in tables["results"]:
        for span in spans_of(r["day"]):
            parts[r["user_id"], r["guild_id"], "daily", span].append((r["points"], r["reached_at"]))
    for w in tables["round_wins"]:
        for span in (f"{w['day']}-{w['day']}", *spans_of(w["day"])):
            parts[w["user_id"], w["guild_id"], "rounds", span].append((1, w["reached_at"]))
    assert {
        (s["user_id"], s["guild_id"], s["board"], s["span"]): (
            s["score"],
            s["reached_at"],
            s["detail"],
        )
        for s in tables["standings"]
        if s["board"] in ("daily", "rounds")
    } == {key: (sum(p for p, _ in v), max(t for _, t in v), len(v)) for key, v in parts.items()}


def _check_ratings(tables):
    games = defaultdict(int)
    for r in tables["duel_results"]:
        if r["rated"]:
            games[r["user_id"], r["guild_id"]] += 1
    ratings = {(r["user_id"], r["guild_id"]): r for r in tables["ratings"]}
    assert {key: r["games"] for key, r in ratings.items()} == games
    assert {
        (s["user_id"], s["guild_id"]): (s["score"], s["detail"])
        for s in tables["standings"]
        if s["board"] == "duels"
    } == {key: (round(r["mu"] * 40), r["games"]) for key, r in ratings.items()}


def _check_streaks(tables, now):
    zones = {p["user_id"]: ZoneInfo(p["zone"] or "UTC") for p in tables["players"]}
    outages = [(o["started_at"], o["ended_at"]) for o in tables["outages"]]
    recounting = {
        j["subject"] for j in tables["jobs"] if j["kind"] == "streak" and j["due_at"] <= now
    }
    latest, attempts = defaultdict(int), defaultdict(list)
    for a in tables["attempts"]:
        if a["due_at"]:
            attempts[a["user_id"]].append(a)
            if a["solved_at"] and a["solved_at"] <= a["due_at"]:
                latest[a["user_id"]] = max(latest[a["user_id"]], a["solved_at"])
    played = {(m["user_id"], m["guild_id"]): m["played_at"] for m in tables["members"]}
    for s in tables["standings"]:
        user = s["user_id"]
        # A server that they have left behind keeps the line that it last heard of.
        left_behind = played[user, s["guild_id"]] < now - 30 * 24 * HOUR
        if s["board"] != "streaks" or user in recounting or left_behind:
            continue
        if s["reached_at"] == latest[user]:
            shown = s["score"] if s["expires_at"] > now else 0
            assert (shown, s["detail"]) == streak_now(attempts[user], outages, zones[user], now)
