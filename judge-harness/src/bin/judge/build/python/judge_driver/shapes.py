"""How each shape of problem is called. Each function takes the solver and a case's arguments.

Except for `function` and `class`, the shapes are the adapters in the library's `adapters/`.
"""

from . import hidden
from .binding import letters
from .source import Misfit
from .values import to_answer


def function(solver, *case):
    [bound] = solver.functions
    arguments = solver.arguments(bound, case)
    returned = solver.call(*arguments)
    if bound.answer == "()" and bound.edited is not None:
        return to_answer(arguments[bound.edited], bound.parameters[bound.edited])
    return to_answer(returned, bound.answer)


def design_class(solver, calls, argument_lists):
    constructor, *methods = solver.functions
    by_letters = {letters(method.name): method for method in methods}
    by_call = {call: by_letters[letters(call)] for call in set(calls[1:])}
    instance = solver.new(*solver.arguments(constructor, argument_lists[0]))
    results = [None]
    for call, given in zip(calls[1:], argument_lists[1:]):
        method = by_call[call]
        returned = solver.method(instance, method)(*solver.arguments(method, given))
        results.append(to_answer(returned, method.answer))
    return results


def with_length(solver, *case):
    [bound] = solver.functions
    arguments = solver.arguments(bound, case)
    length = to_answer(solver.call(*arguments), "usize")
    edited = arguments[bound.edited]
    if length > len(edited):
        raise Misfit(f"the length is {length}, but the list has only {len(edited)}")
    return to_answer(edited[:length], bound.parameters[bound.edited])


def node_value(solver, *case):
    node = solver.call(*solver.arguments(solver.functions[0], case))
    return None if node is None else to_answer(node.val, "i32")


def round_trip(solver, value):
    _, encode, decode = solver.functions
    codec = solver.new()
    code = solver.method(codec, encode)(*solver.arguments(encode, [value]))
    return to_answer(solver.method(codec, decode)(code), decode.answer)


def iterator(solver, source):
    constructor, take_next, has_next = solver.functions
    instance = solver.new(*solver.arguments(constructor, [source]))
    taken = []
    while solver.method(instance, has_next)():
        taken.append(to_answer(solver.method(instance, take_next)(), take_next.answer))
    return taken


def bad_version(solver, n, bad):
    solver.names["isBadVersion"] = lambda version: version >= bad
    return to_answer(solver.call(n), "i32")


def guess_number(solver, n, pick):
    solver.names["guess"] = lambda number: (pick > number) - (pick < number)
    return to_answer(solver.call(n), "i32")


def mountain_array(solver, heights, target):
    return to_answer(solver.call(target, hidden.MountainArray(heights)), "i32")


def custom_function(solver, function_id, z):
    return to_answer(solver.call(hidden.CustomFunction(function_id), z), "Vec<Vec<i32>>")


def secret_word(solver, secret, words, _allowed_guesses):
    master = hidden.Master(secret, words)
    solver.call(words, master)
    if not master.is_found:
        raise RuntimeError("the secret word was never guessed")
    return "You guessed the secret word correctly."


def celebrity(solver, graph):
    solver.names["knows"] = lambda a, b: graph[a][b] == 1
    return to_answer(solver.call(len(graph)), "i32")


def robot_cleaner(solver, room, row, col):
    robot = hidden.Robot(room, row, col)
    solver.call(robot)
    if robot.dirty:
        raise RuntimeError("a cell was never cleaned")
    return "Robot cleaned all rooms."


def array_reader(solver, secret, target):
    return to_answer(solver.call(hidden.ArrayReader(secret), target), "i32")


def binary_matrix(solver, rows):
    return to_answer(solver.call(hidden.BinaryMatrix(rows)), "i32")


def weighted_grid(solver, grid, r1, c1, r2, c2):
    master = hidden.WeightedGridMaster(grid, complex(c1, r1), complex(c2, r2))
    return to_answer(solver.call(master), "i32")


# `rand7` is left out: its answers are random, so there is nothing to compare.
SHAPES = {
    "function": function,
    "class": design_class,
    "with_length": with_length,
    "node_value": node_value,
    "round_trip": round_trip,
    "iterator": iterator,
    "bad_version": bad_version,
    "guess_number": guess_number,
    "mountain_array": mountain_array,
    "custom_function": custom_function,
    "secret_word": secret_word,
    "celebrity": celebrity,
    "robot_cleaner": robot_cleaner,
    "array_reader": array_reader,
    "binary_matrix": binary_matrix,
    "weighted_grid": weighted_grid,
}
