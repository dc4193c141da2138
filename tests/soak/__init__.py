"""Weeks of simulated play against the real bot, with crashes and faults: `python -m tests.soak`.

The seed fixes the plan of troubles and the players' dice. The bot's own secrets, and how processes
interleave, differ from run to run.
"""
