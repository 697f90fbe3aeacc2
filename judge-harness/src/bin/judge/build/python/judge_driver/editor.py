"""The names that LeetCode's editor gives a Python solution without an import."""

import builtins
import importlib
import types

from .nodes import ListNode, NestedInteger, TreeNode

# Each is there by name and with `*`. Of two that have the same name, the later one wins.
MODULES = (
    "typing string re collections heapq bisect copy math random itertools functools operator"
).split()

# These take time to import, or may be missing. So each is imported only for a file that mentions
# the module, or one of the names that it gives.
ON_DEMAND = {
    "sortedcontainers": "SortedList SortedKeyList SortedDict SortedSet",
    "datetime": "date datetime timedelta",
    "statistics": "mean median median_low median_high mode multimode",
    "sys": "maxsize setrecursionlimit",
    "io": "StringIO",
    "json": "dumps loads",
    "time": "",
}


class ModuleAndFunction:
    """A name such as `bisect`, which solutions use both as `bisect.insort(…)` and `bisect(…)`."""

    def __init__(self, module, function):
        vars(self).update(vars(module))
        self._function = function

    def __call__(self, *arguments, **options):
        return self._function(*arguments, **options)

    def __getattr__(self, name):
        return getattr(self._function, name)


def names_for(code):
    """The global names with which `code` starts."""
    names = {"ListNode": ListNode, "TreeNode": TreeNode, "NestedInteger": NestedInteger}
    for name in MODULES:
        module = importlib.import_module(name)
        public = [member for member in vars(module) if not member.startswith("_")]
        add(names, module, getattr(module, "__all__", public))

    mentioned = mentioned_names(code)
    for name, members in ON_DEMAND.items():
        wanted = mentioned & {name, *members.split()}
        if not wanted:
            continue
        try:
            add(names, importlib.import_module(name), members.split())
        except ModuleNotFoundError:
            if not wanted - {name} <= defined_names(code):
                raise
    return {name: value for name, value in names.items() if name in mentioned}


def add(names, module, members):
    for member in members:
        # `math.pow` must not replace the built-in `pow`, which takes a modulus.
        if not hasattr(builtins, member):
            names[member] = getattr(module, member)
    name = module.__name__
    names[name] = ModuleAndFunction(module, names[name]) if name in members else module


def mentioned_names(code):
    """The global names and the attributes in `code`, and in its functions and classes."""
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            names |= mentioned_names(constant)
    return names


def defined_names(code):
    """The names that `code` defines at its top level."""
    import dis

    return {step.argval for step in dis.get_instructions(code) if step.opname == "STORE_NAME"}
