"""The user's file: compiles it, runs it, and says where it failed."""

import builtins
import os
import sys

RECURSION_LIMIT = 1_000_000
# The exit statuses of a check that fails. `python/mod.rs` has the same numbers.
FILE_IS_WRONG = 3
SOMETHING_IS_MISSING = 4


class Unusable(Exception):
    """The file does not have what the problem calls."""


class Unsupported(Exception):
    """No Python file can solve this problem here."""


class Misfit(AssertionError):
    """The answer does not fit the Rust type. Like a failed `assert`, it makes the input illegal."""


class Source:
    def __init__(self, text_file, label, path):
        with open(text_file, encoding="utf-8") as file:
            self.text = file.read()
        self.label = label
        self.path = path
        sys.setrecursionlimit(RECURSION_LIMIT)
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        # The judge starts Python without the module `site`, which would define these.
        builtins.exit = builtins.quit = sys.exit
        sys.path.append(os.path.dirname(path))

    def compile(self, flags=0):
        return compile(self.text, self.label, "exec", flags, dont_inherit=True, optimize=0)

    def new_module(self, name):
        """An empty module, in which the file can run."""
        module = sys.modules[name] = type(sys)(name)
        module.__file__ = self.path
        return module

    def run_as_program(self, arguments):
        sys.argv = [self.path, *arguments]
        # Python empties a module that nothing refers to, and the driver's own is still running.
        self.driver_module = sys.modules["__main__"]
        try:
            exec(self.compile(), vars(self.new_module("__main__")))
        except Exception as error:
            # `judging/crash.rs` reads a crash in the form that Rust gives it.
            place, message = self.describe(error)
            print(f"\nthread 'main' panicked at {place}:\n{message}", file=sys.__stderr__)
            sys.exit(1)

    def import_its_modules(self):
        """Runs each `import` of the file, except those under a `try` or an `if`."""
        import ast

        self.compile()
        nodes = [self.compile(ast.PyCF_ONLY_AST)]
        for node in nodes:
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                exec(compile(ast.Module([node], []), self.label, "exec"), {})
            elif not isinstance(node, (ast.Try, ast.If)):
                nodes.extend(ast.iter_child_nodes(node))

    def describe(self, error):
        """The innermost place of an exception in the user's file, and its message."""
        line = None
        step = error.__traceback__
        while step:
            if step.tb_frame.f_code.co_filename == self.label:
                line = step.tb_lineno
            step = step.tb_next

        if isinstance(error, SyntaxError) and error.filename == self.label:
            line, message = error.lineno, f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, AssertionError):
            # The judge knows an illegal input by these first words.
            message = f"assertion failed: {str(error) or self.line(line)}"
        elif isinstance(error, SystemExit):
            message = "it called `exit`"
        elif isinstance(error, Unusable):
            message = str(error)
        else:
            message = f"{type(error).__name__}: {error}"
        return (f"{self.label}:{line}" if line else self.label), message

    def line(self, number):
        return self.text.split("\n")[number - 1].strip() if number else ""


def ignore_prints():
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")


def check(source, load):
    """Calls `load` and exits. If that fails, the last line of stderr says why."""
    ignore_prints()
    try:
        load()
        os._exit(0)
    except ModuleNotFoundError as error:
        status = SOMETHING_IS_MISSING
        module = (error.name or "").partition(".")[0]
        cause = (
            f"{source.label} needs the Python module {module}; "
            f"install it with `{sys.executable} -m pip install {module}`"
        )
    except Unsupported as error:
        status, cause = SOMETHING_IS_MISSING, f"{source.label}: {error}"
    except BaseException as error:
        status, cause = FILE_IS_WRONG, ": ".join(source.describe(error))
    os.write(2, ("\n" + cause.replace("\n", " ")).encode(errors="replace"))
    os._exit(status)
