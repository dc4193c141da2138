"""Run by benchmarks.solver in a scratch environment: mastermind-ai plays every classic secret."""

import json
import time
from importlib.resources import files

import jpype

# The package's own start-up downloads a JDK, so start its solver on the Java that is installed.
jpype.startJVM(classpath=[str(files("mastermind") / "mastermind-solver.jar")])
Session = jpype.JClass("org.mastermind.MastermindSession")
Feedback = jpype.JClass("org.mastermind.compute.Feedback")

lengths, moves = [], []
for secret in range(6**4):
    session = Session(6, 4)
    while not session.isSolved():
        start = time.perf_counter()
        guess = session.suggestGuess()
        session.recordGuess(guess, Feedback.getFeedback(guess, secret, 6, 4, jpype.JInt[6]))
        moves.append(time.perf_counter() - start)
    lengths.append(int(session.getTurnCount()))
print(json.dumps([lengths, max(moves)]))
