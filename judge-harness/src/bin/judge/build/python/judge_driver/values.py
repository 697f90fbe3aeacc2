"""Converts between the JSON values of a case and what Python code takes and returns.

A type is given by its name in Rust, such as `Vec<i32>`.
"""

import math
import numbers

from . import nodes
from .hidden import GridMaster
from .source import Misfit

LINKED_LIST = "Option<Box<ListNode>>"
TREE = "Option<Rc<RefCell<TreeNode>>>"

INTEGER_RANGES = {}
for size, bits in {"8": 8, "16": 16, "32": 32, "64": 64, "size": 64}.items():
    INTEGER_RANGES[f"i{size}"] = range(-(2 ** (bits - 1)), 2 ** (bits - 1))
    INTEGER_RANGES[f"u{size}"] = range(2**bits)

SCALARS = {*INTEGER_RANGES, "f64", "bool", "char", "String", "()"}
KNOWN = {*SCALARS, LINKED_LIST, TREE, "NestedInteger", "GridMaster"}


def element_of(kind):
    """`T` for `Vec<T>`, and `None` for any other type."""
    return kind[len("Vec<") : -1] if kind.startswith("Vec<") else None


def innermost(kind):
    while element_of(kind):
        kind = element_of(kind)
    return kind


def to_argument(value, kind, names):
    """`names` are the file's global names. The file may have its own classes for nodes."""
    if kind == LINKED_LIST:
        return nodes.make_list(value, names.get("ListNode", nodes.ListNode))
    if kind == TREE:
        return nodes.make_tree(value, names.get("TreeNode", nodes.TreeNode))
    if kind == "NestedInteger":
        return nodes.make_nested(value)
    if kind == "GridMaster":
        return GridMaster(value)
    if innermost(kind) in SCALARS:
        return value
    return [to_argument(item, element_of(kind), names) for item in value]


def to_answer(value, kind):
    """Raises `Misfit` if no value of the Rust type means the same."""
    if kind in INTEGER_RANGES:
        # This also takes `True` and `2.0`, but not `inf`.
        if isinstance(value, numbers.Real) and abs(value) < 2**64 and value == int(value):
            if int(value) in INTEGER_RANGES[kind]:
                return int(value)
    elif element_of(kind):
        is_text = isinstance(value, str) and kind != "Vec<char>"
        if hasattr(value, "__iter__") and not is_text:
            return to_list(list(value), element_of(kind))
    elif kind == "()":
        return None
    elif kind == "bool":
        if isinstance(value, int):
            return bool(value)
    elif kind == "f64":
        if isinstance(value, numbers.Number) and math.isfinite(value):
            return float(value)
    elif kind in ("String", "char"):
        if isinstance(value, str) and (kind == "String" or len(value) == 1):
            return value
    elif kind == "NestedInteger":
        if hasattr(value, "isInteger"):
            if value.isInteger():
                return to_answer(value.getInteger(), "i32")
            return to_list(value.getList(), kind)
    elif value is None or value == []:
        return []
    elif kind == LINKED_LIST and hasattr(value, "next"):
        return to_list(nodes.list_values(value), "i32")
    elif kind == TREE and hasattr(value, "left"):
        levels = nodes.tree_values(value)
        return [None if item is None else to_answer(item, "i32") for item in levels]
    raise Misfit(f"the answer has {shown(value)}, which does not fit `{kind}`")


def to_list(items, element):
    # Most lists hold plain integers, which can be checked without a loop in Python.
    allowed = INTEGER_RANGES.get(element)
    if allowed is not None and set(map(type, items)) == {int}:
        if min(items) in allowed and max(items) in allowed:
            return items
    return [to_answer(item, element) for item in items]


def shown(value):
    if isinstance(value, int) and value.bit_length() > 128:
        return f"a number of {value.bit_length()} bits"
    if value is None or isinstance(value, (numbers.Number, str)):
        return repr(value)[:40]
    return f"a `{type(value).__name__}`"
