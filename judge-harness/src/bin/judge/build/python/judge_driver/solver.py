"""Loads a LeetCode solution, and calls it on the arguments of a case."""

import __future__
import sys
import time

from . import editor, nodes, values
from .binding import Binding, find_class, find_method
from .shapes import SHAPES
from .source import Unsupported, ignore_prints

# A file that loads in less CPU time than this is loaded again for each input, so that no input sees
# the globals, class attributes and caches of another. A slower file computes tables, and keeps them.
QUICK_LOAD_SECONDS = 0.002
# The same, for a load that also imported a module. The next load will not have that cost.
QUICK_IMPORT_SECONDS = 0.1


class Solver:
    def __init__(self, source, binding_file):
        ignore_prints()
        self.source = source
        self.binding = Binding(binding_file)
        self.functions = self.binding.functions
        # Annotations are not evaluated, so they may name types that only the site has.
        self.code = source.compile(__future__.annotations.compiler_flag)
        self.editor_names = editor.names_for(self.code)
        self.is_quick = False
        self.reloads = True
        # The file's global names.
        self.names = None

    def check(self):
        """Raises an exception that says why no case could be solved, if that is so."""
        shape = self.binding.shape
        if shape not in SHAPES:
            raise Unsupported(f"Python cannot be called through the adapter `{shape}`; use Rust")
        for function in self.functions:
            for kind in map(values.innermost, function.parameters):
                if shape in ("function", "class") and kind not in values.KNOWN:
                    raise Unsupported(f"Python cannot be given a `{kind}`; use Rust")
        self.source.import_its_modules()
        self.prepare()

    def prepare(self):
        """Gets ready for the next input."""
        if not self.reloads:
            return
        is_first = self.names is None
        start, modules = time.process_time(), len(sys.modules)
        self.names = vars(self.source.new_module("solution"))
        self.names.update(self.editor_names)
        exec(self.code, self.names)
        seconds = time.process_time() - start
        # The module `solution` itself is new in the first load.
        has_imported = len(sys.modules) > modules + is_first
        self.is_quick |= seconds < QUICK_LOAD_SECONDS
        self.reloads = self.is_quick or (has_imported and seconds < QUICK_IMPORT_SECONDS)
        if is_first:
            self.find_names()

    def find_names(self):
        self.class_name = find_class(self.binding.owner, self.names)
        owner = self.names[self.class_name]
        is_alone = len(self.functions) == 1
        methods = [function for function in self.functions if function.name != "new"]
        self.method_names = {method: find_method(owner, method, is_alone) for method in methods}

    def solve(self, case):
        """`case` is the list of a case's arguments. They and the answer are JSON values."""
        return SHAPES[self.binding.shape](self, *case)

    def new(self, *arguments):
        return self.names[self.class_name](*arguments)

    def method(self, instance, function):
        return getattr(instance, self.method_names[function])

    def call(self, *arguments):
        """Calls the problem's one function, on a new `Solution`."""
        return self.method(self.new(), self.functions[0])(*arguments)

    def arguments(self, function, given):
        arguments = []
        for value, kind in zip(given, function.parameters):
            if kind == values.TREE and isinstance(value, int):
                arguments.append(nodes.find_node(arguments[0], value))
            else:
                arguments.append(values.to_argument(value, kind, self.names))
        return arguments
