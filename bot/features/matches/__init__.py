"""Games of Code Breaker: duels, rounds and games against the computer.

A `Match` is the play alone: a setup and a log of moves, made by numbered seats. A `Game` adds the
people in those seats and where it is shown. In a server that is a card, which is a message in a
channel, and a thread on that card, which holds the board and the result. Rematches share the
thread, and make a series.
"""
