"""Runs a user's Python file for the judge: `main.py TASK LABEL PATH ARGUMENT…`.

LABEL is the file's name in messages, and PATH is its place. The judge has put its text in
`source.txt`, beside this file. Each task imports only what it needs, since start-up time counts.
"""

import os
import sys

from judge_driver.source import Source, check

task, label, path, *arguments = sys.argv[1:]
folder = os.path.dirname(os.path.abspath(__file__))
source = Source(os.path.join(folder, "source.txt"), label, path)
binding_file = os.path.join(folder, "binding.txt")

if task.endswith("calls"):
    from judge_driver import batch
    from judge_driver.solver import Solver

# The driver is loaded. A module of the user's must leave no `__pycache__` in the user's folder.
sys.dont_write_bytecode = True

if task == "program":
    source.run_as_program(arguments)
elif task == "check-program":
    check(source, source.import_its_modules)
elif task == "check-calls":
    check(source, lambda: Solver(source, binding_file).check())
else:
    batch.serve(source, Solver(source, binding_file), arguments)
