"""Recounts every stored summary from the moves, without the bot's own code."""

import json
import math
from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

from openskill.models import PlackettLuce

HOUR = 3_600_000
RUSH_POINTS = {"easy": 1, "medium": 2, "hard": 4, "expert": 8}
HARD_IDS = 1 << 24
SECONDS_A_POINT = {"easy": 6, "medium": 6, "hard": 18, "expert": 36}
SECONDS_A_HINT = {"easy": 120, "medium": 120, "hard": 360, "expert": 720}
for seconds in (SECONDS_A_POINT, SECONDS_A_HINT):
    seconds |= dict.fromkeys(("mixed", "rule", "liar", "repeats"), seconds["hard"])
PLAYED = ("join", "leave", "start", "secret", "guess", "resign", "decided")
DAY_ZERO = date(2025, 12, 31)
QUERIES = {
    name: f"SELECT * FROM {name}"
    for name in (
        *("players", "members", "outages", "results", "wins"),
        *("duel_results", "ratings", "standings", "jobs", "excused_days"),
        *("podiums", "podium_places", "peg_attempts", "honours", "challenges", "challenge_solves"),
        *("rushes", "rush_locks", "runs", "run_locks"),
        "group_wins",
        "lessons",
        "practice_bests",
        "practice_ratings",
        "rated_games",
    )
} | {
    "attempts": "SELECT * FROM attempts JOIN puzzles USING (puzzle_id)",
    "group_moves": """SELECT match_id, is_open, setup, seat, user_id, action, code FROM matches
                      JOIN moves USING (match_id) LEFT JOIN seats USING (match_id, seat)
                      WHERE group_language IS NOT NULL ORDER BY match_id, place""",
}


def zone_named(name):
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(f"{name[3]}{name[4:]:0>5}", "%z").tzinfo
    return ZoneInfo(name)


def spans_of(day):
    when = DAY_ZERO + timedelta(day)
    monday, first = day - when.weekday(), day - when.day + 1
    next_month = (when.replace(day=28) + timedelta(4)).replace(day=1)
    return [f"{monday}-{monday + 6}", f"{first}-{(next_month - DAY_ZERO).days - 1}", "0-9999999"]


def midnight(day, zone):
    return int(datetime.combine(DAY_ZERO + timedelta(day), time(), zone).timestamp()) * 1000


def streak_now(attempts, outages, zone, now, excused=()):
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
        elif day < today and day not in {*waiting, *excused} and down < 2 * HOUR:
            current, freezes = (current, freezes - 1) if freezes else (0, 0)
        best = max(best, current)
    return current, best


async def assert_summaries_match_moves(app):
    async with app.db.read() as tx:
        tables = {name: await tx.rows(sql) for name, sql in QUERIES.items()}
    check_summaries(tables, app.now())


def check_summaries(tables, now):
    _check_members(tables)
    _check_learning(tables)
    _check_practice_bests(tables)
    _check_results(tables)
    _check_peg_results(tables)
    _check_honours(tables)
    _check_sums(tables)
    _check_ratings(tables)
    _check_streaks(tables, now)
    _check_podiums(tables)
    _check_rushes(tables)
    _check_group_games(tables)
    _check_challenges(tables)
    _check_practice(tables)


def replay_ratings(tables, duels):
    """Rates finished duels again, each a (match, seats, moves), in order; says how many it could.

    Once someone has met a player who is now erased, only their chain of points can be followed.
    """
    model, exact, points, replayed = PlackettLuce(), {}, {}, 0
    records = defaultdict(list)
    stored = {(r["match_id"], r["user_id"]): r for r in tables["duel_results"]}
    for match, seats, moves in duels:
        places = _places(moves)
        sides = [(seat["user_id"], match["guild_id"]) for seat in seats]
        known = [side for side in sides if side[0]]
        for side, seat, place, other in zip(sides, seats, places, places[::-1], strict=True):
            if side in known:
                result = stored.pop((match["match_id"], side[0]))
                assert result["outcome"] == ("draw", "win", "loss")[other - place]
                assert result["rated"] == (seat["rating_after"] is not None)
                if result["rated"]:
                    assert seat["rating_before"] == points.get(side, 1000)
                    points[side] = seat["rating_after"]
                if len(known) == 2:
                    so_far = records[side, frozenset(sides)]
                    so_far.append(result["outcome"])
                    counted = so_far.count("win"), so_far.count("draw")
                    assert (seat["games_won"], seat["games_drawn"]) == counted
        if not (known and result["rated"]):
            continue
        before = [exact.get(side, model.rating()) for side in known]
        if len(known) < 2 or any(rating is None for rating in before):
            exact |= dict.fromkeys(known)
            continue
        after = model.rate([[rating] for rating in before], ranks=places)
        exact |= {side: rating for side, [rating] in zip(sides, after, strict=True)}
        assert [round(rating.mu * 40) for [rating] in after] == [points[side] for side in sides]
        replayed += 1
    assert not stored
    ratings = {(r["user_id"], r["guild_id"]): round(r["mu"] * 40) for r in tables["ratings"]}
    assert ratings == points
    return replayed


def _places(moves):
    """First or second, for each side of a duel; both are first in a draw."""
    secrets = {m["seat"]: m["code"] for m in moves if m["action"] == "secret"}
    costs = [m["seat"] for m in moves if m["action"] in ("resign", "time_out")]
    if costs:
        costs = [seat in costs for seat in (0, 1)]
    else:
        for seat in (0, 1):
            made = [m["code"] for m in moves if (m["seat"], m["action"]) == (seat, "guess")]
            costs.append(len(made) if made[-1] == secrets[1 - seat] else math.inf)
    return [1 + (cost > min(costs)) for cost in costs]


def _check_group_games(tables):
    """None is forfeited on time or counted in a server, and a duel's win is its winner's."""
    games, won = defaultdict(list), {w["match_id"]: w["user_id"] for w in tables["group_wins"]}
    for move in tables["group_moves"]:
        assert move["action"] not in ("warned", "time_out")
        games[move["match_id"]].append(move)
    assert won.keys() <= games.keys()
    assert not games.keys() & {r["match_id"] for r in tables["duel_results"]}
    assert not games.keys() & {w["game_id"] for w in tables["wins"]}
    for match_id, moves in games.items():
        actions = {move["action"] for move in moves}
        if moves[0]["is_open"] or actions - {*PLAYED}:
            assert match_id not in won
        elif json.loads(moves[0]["setup"])["mode"] == "duel":
            places = _places([*takewhile(lambda move: move["action"] != "decided", moves)])
            users = {move["seat"]: move["user_id"] for move in moves}
            assert won.get(match_id) == (users[places.index(1)] if 2 in places else None)


def _check_members(tables):
    hidden = {player["user_id"]: player["hidden"] for player in tables["players"]}
    for member in tables["members"]:
        assert member["hidden"] == hidden[member["user_id"]], (
            "a member is hidden as their player is"
        )


def _check_learning(tables):
    solves = Counter(a["user_id"] for a in tables["attempts"] if a["solved_at"])
    for player in tables["players"]:  # the tally outlasts old rushes' and challenges' attempts
        assert min(3, solves[player["user_id"]]) <= player["first_solves"] <= 3
    for lesson in tables["lessons"]:
        answers = lesson["right_answers"], lesson["wrong_answers"]
        assert min(answers) >= 0 < sum(answers), "a lesson is stored once it has an answer"


def _check_results(tables):
    attempts = {(a["user_id"], a["puzzle_id"]): a for a in tables["attempts"]}
    for a in attempts.values():
        right = [at for code, at in json.loads(a["tries"]) if code == a["code"]]
        assert right == ([a["solved_at"]] if a["solved_at"] else [])
    for r in (r for r in tables["results"] if r["leaderboard"] != "pegs"):
        kind = r["leaderboard"]
        a = attempts[r["user_id"], {"daily": 0, "hard": HARD_IDS}[kind] + r["day"]]
        assert a["kind"] == kind
        tries, hints = len(json.loads(a["tries"])), len(json.loads(a["hints"]))
        timed = a["timed"] and a["solved_at"] - a["opened_at"] >= 1000 * len(a["code"])
        seconds = (a["solved_at"] - a["opened_at"]) // 1000 if timed else 0
        seconds += 30 * (tries - 1) + SECONDS_A_HINT[a["tier"]] * hints
        too_fast = a["timed"] and not timed
        bonus = 0 if too_fast else max(0, 50 - seconds // SECONDS_A_POINT[a["tier"]])
        assert too_fast or r["score"] == -1000 * seconds
        assert kind == "hard" or a["open_clues"] != a["timed"], "everyone plays a date alike"
        assert (r["duration"] is not None) == bool(timed)
        assert a["solved_at"] <= a["due_at"]
        assert (r["reached_at"], r["tries"], r["hints"]) == (a["solved_at"], tries, hints)
        assert r["points"] == 100 + bonus


def _check_peg_results(tables):
    attempts = {(a["user_id"], a["day"]): a for a in tables["peg_attempts"]}
    for a in attempts.values():
        guesses = a["guesses"].split()
        assert a["secret"] not in guesses[:-1]
        assert bool(a["finished_at"]) == (guesses[-1] == a["secret"] or len(guesses) == 8)
        is_waiting = a["finished_at"] and a["cost"] is None
        assert not is_waiting or any(job["kind"] == "grade" for job in tables["jobs"])
    for r in (r for r in tables["results"] if r["leaderboard"] == "pegs"):
        a = attempts[r["user_id"], r["day"]]
        guesses, cost = a["guesses"].split(), 10**8 - 1 if a["cost"] is None else a["cost"]
        assert guesses[-1] == a["secret"]
        assert r["reached_at"] == a["finished_at"] <= a["due_at"]
        assert (r["tries"], r["points"]) == (len(guesses), 180 - 10 * len(guesses))
        assert r["score"] == -(10**8) * len(guesses) - cost


def _check_honours(tables):
    """A first solve had none before it, and a personal best beat an earlier time at its tier."""
    solved = defaultdict(dict)
    for a in tables["attempts"]:
        if a["kind"] == "daily" and a["solved_at"] and a["solved_at"] <= (a["due_at"] or 0):
            solved[a["user_id"]][a["puzzle_id"]] = a
    for h in tables["honours"]:
        this = solved[h["user_id"]][h["day"]]
        earlier = [a for a in solved[h["user_id"]].values() if a["solved_at"] < this["solved_at"]]
        if h["feat"] == "first_solve":
            assert not earlier
        elif h["feat"] == "milestone":
            assert 10 <= h["size"] <= len(solved[h["user_id"]])
        else:
            times = {
                a["solved_at"]: _fair_time(a)
                for a in solved[h["user_id"]].values()
                if a["tier"] == this["tier"] and _fair_time(a)
            }
            took = times.pop(this["solved_at"])
            assert any(other > took for other in times.values())
            assert all(other > took for at, other in times.items() if at < this["solved_at"])


def _fair_time(attempt):
    """None unless it was timed, unaided, neither too fast nor over an hour."""
    took = attempt["solved_at"] - attempt["opened_at"]
    is_fair = (
        attempt["timed"]
        and attempt["hints"] == "[]"
        and 1000 * len(attempt["code"]) <= took <= HOUR
    )
    return took if is_fair else None


def _check_sums(tables):
    parts = defaultdict(list)
    for r in tables["results"]:
        for span in spans_of(r["day"]):
            part = r["points"], r["reached_at"]
            parts[r["user_id"], r["guild_id"], r["leaderboard"], span].append(part)
    for w in tables["wins"]:
        for span in (f"{w['day']}-{w['day']}", *spans_of(w["day"])):
            parts[w["user_id"], w["guild_id"], w["leaderboard"], span].append((1, w["reached_at"]))
    assert {
        (s["user_id"], s["guild_id"], s["board"], s["span"]): (
            s["score"],
            s["reached_at"],
            s["detail"],
        )
        for s in tables["standings"]
        if s["board"] not in ("streaks", "best streaks", "duels", "practice")
    } == {key: (sum(p for p, _ in v), max(t for _, t in v), len(v)) for key, v in parts.items()}


def _check_podiums(tables):
    """Each place has the points that its player had made by the close."""
    places, results = defaultdict(list), defaultdict(list)
    for p in sorted(tables["podium_places"], key=lambda p: p["place"]):
        places[p["guild_id"], p["first_day"], p["last_day"]].append(p)
    for r in tables["results"]:
        if r["leaderboard"] == "daily":
            results[r["guild_id"], r["user_id"]].append(r)
    for podium in tables["podiums"]:
        guild, first, last = podium["guild_id"], podium["first_day"], podium["last_day"]
        assert f"{first}-{last}" in spans_of(first)
        standing = places[guild, first, last]
        assert [p["points"] for p in standing] == sorted(
            (p["points"] for p in standing), reverse=True
        )
        assert len({p["place"] for p in standing if p["titled"]}) <= podium["confirmed"]
        shared = {(p["place"], p["points"]) for p in standing}
        assert len(shared) == len(dict(shared)), "only equals share a place"
        for p in () if podium["stale"] else standing:
            theirs = (r for r in results[guild, p["user_id"]] if first <= r["day"] <= last)
            assert p["points"] == sum(
                r["points"] for r in theirs if r["reached_at"] <= podium["closed_at"]
            )


def _check_practice_bests(tables):
    times = defaultdict(list)
    for a in tables["attempts"]:
        if a["kind"] == "practice" and a["solved_at"] and (took := _fair_time(a)):
            times[a["user_id"], a["tier"]].append(took)
    stored = {(b["user_id"], b["tier"]): b["duration"] for b in tables["practice_bests"]}
    assert stored == {key: min(fair) for key, fair in times.items()}


def _check_rushes(tables):
    """Scores follow from solves made in time, podiums from scores, and wins from podiums."""
    rushes = {r["rush_id"]: r for r in tables["rushes"]}
    attempts = {a["puzzle_id"]: a for a in tables["attempts"] if a["kind"] == "rush"}
    locks, podiums = defaultdict(list), defaultdict(list)
    for lock in sorted(tables["run_locks"], key=lambda lock: lock["number"]):
        locks[lock["rush_id"], lock["user_id"]].append(attempts[lock["puzzle_id"]])
    for run in tables["runs"]:
        rush, theirs = rushes[run["rush_id"]], locks[run["rush_id"], run["user_id"]]
        assert run["solo_minutes"] == (None if rush["guild_id"] else rush["minutes"])
        if run["place"]:
            podiums[run["rush_id"]].append((run["place"], -run["score"], run["reached_at"]))
        if theirs:  # or they are yet to play, or the locks have been erased
            solved = [a for a in theirs if a["solved_at"]]
            assert (len(theirs), theirs[-1]["puzzle_id"]) == (run["number"], run["puzzle_id"])
            assert run["score"] == sum(RUSH_POINTS[a["tier"]] for a in solved)
            assert run["reached_at"] == max((a["solved_at"] for a in solved), default=0)
            assert run["reached_at"] <= (rush["ended_at"] or math.inf)
    for podium in podiums.values():
        assert sorted(podium) == sorted(podium, key=lambda entry: (*entry[1:], entry[0]))
    firsts = {(run["rush_id"], run["user_id"]) for run in tables["runs"] if run["place"] == 1}
    wins = [win for win in tables["wins"] if win["leaderboard"] == "rushes"]
    assert {(win["game_id"], win["user_id"]) for win in wins} <= firsts
    assert all(rushes[win["game_id"]]["contested"] for win in wins)


def _check_challenges(tables):
    attempts = {(a["user_id"], a["puzzle_id"]): a for a in tables["attempts"]}
    senders = {c["puzzle_id"]: c["sender_id"] for c in tables["challenges"]}
    for s in tables["challenge_solves"]:
        a = attempts[s["user_id"], s["puzzle_id"]]
        tries, hints = len(json.loads(a["tries"])), len(json.loads(a["hints"]))
        assert (a["kind"], a["replay"]) == ("challenge", 0)
        assert senders.get(s["puzzle_id"]) != s["user_id"]
        assert (s["reached_at"], s["tries"], s["hints"]) == (a["solved_at"], tries, hints)
        seconds = (a["solved_at"] - a["opened_at"]) // 1000
        penalties = 30 * (tries - 1) + SECONDS_A_HINT[a["tier"]] * hints
        assert seconds < len(a["code"]) or s["score"] == -1000 * (seconds + penalties)
    attended = {job["subject"] for job in tables["jobs"] if job["kind"] == "challenge"}
    assert {c["puzzle_id"] for c in tables["challenges"] if c["guild_id"]} <= attended


def _check_practice(tables):
    """Outcomes follow from moves, and each player's games make one chain from 1,000."""
    attempts = {a["puzzle_id"]: a for a in tables["attempts"] if a["kind"] == "rated"}
    being_erased = {job["subject"] for job in tables["jobs"] if job["kind"] == "erase_player"}
    chains = defaultdict(lambda: [1000])
    games = (g for g in tables["rated_games"] if g["user_id"] not in being_erased)
    for g in sorted(games, key=lambda g: g["number"]):
        a, chain = attempts[g["puzzle_id"]], chains[g["user_id"]]
        slipped = a["gave_up"] or a["hints"] != "[]"
        slipped = slipped or any(code != a["code"] for code, _ in json.loads(a["tries"]))
        assert (g["number"], g["rating_before"]) == (len(chain), chain[-1])
        assert (g["outcome"] == "loss") == bool(slipped)
        assert bool(g["outcome"]) == bool(slipped or a["solved_at"])
        if g["outcome"] == "draw":
            assert a["solved_at"] - a["opened_at"] > 180_000
        elif g["outcome"]:
            sign = 1 if g["outcome"] == "win" else -1
            assert sign * (g["rating_after"] - chain[-1]) >= 0
        chain += [g["rating_after"]] * bool(g["outcome"])
    for r in (r for r in tables["practice_ratings"] if r["user_id"] not in being_erased):
        chain = chains[r["user_id"]]
        assert (round(r["mu"] * 40), r["games"]) == (chain[-1], len(chain) - 1)
    for s in (s for s in tables["standings"] if s["board"] == "practice"):
        if s["user_id"] not in being_erased:  # a server that they have left keeps an older line
            assert (s["detail"] >= 10, s["score"]) == (True, chains[s["user_id"]][s["detail"]])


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
    zones = {p["user_id"]: zone_named(p["zone"] or "UTC") for p in tables["players"]}
    outages = [(o["started_at"], o["ended_at"]) for o in tables["outages"]]
    recounting = {
        j["subject"] for j in tables["jobs"] if j["kind"] == "streak" and j["due_at"] <= now
    }
    latest, attempts = defaultdict(int), defaultdict(list)
    for a in tables["attempts"]:
        if a["due_at"] and a["kind"] == "daily":
            attempts[a["user_id"]].append(a)
            if a["solved_at"] and a["solved_at"] <= a["due_at"]:
                latest[a["user_id"]] = max(latest[a["user_id"]], a["solved_at"])
    bests = {
        (s["user_id"], s["guild_id"]): s["score"]
        for s in tables["standings"]
        if s["board"] == "best streaks"
    }
    for s in tables["standings"]:
        user = s["user_id"]
        # A server that missed their last solve keeps the line that it last heard of.
        if s["board"] == "streaks" and user not in recounting and s["reached_at"] == latest[user]:
            shown = s["score"] if s["expires_at"] > now else 0
            excused = [e["day"] for e in tables["excused_days"] if e["user_id"] == user]
            counted = streak_now(attempts[user], outages, zones[user], now, excused)
            assert (shown, s["detail"]) == counted
            assert bests[user, s["guild_id"]] == counted[1]
