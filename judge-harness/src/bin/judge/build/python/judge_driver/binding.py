"""The problem's signatures, and the Python classes and methods that they stand for."""

from .source import Unusable


class Function:
    """A line of `binding.txt`: the Rust name, the type of the answer, and each parameter's type."""

    def __init__(self, line):
        self.name, self.answer, *written = line.split("\t")
        self.parameters = [kind.replace("&mut ", "").lstrip("&") for kind in written]
        mutable = (index for index, kind in enumerate(written) if kind.startswith("&mut "))
        # The index of the parameter that is edited in place, or `None`.
        self.edited = next(mutable, None)


class Binding:
    def __init__(self, file):
        with open(file, encoding="utf-8") as lines:
            self.owner, self.shape, *functions = lines.read().splitlines()
        # For a class, the constructor comes first.
        self.functions = [Function(line) for line in functions]


def letters(name):
    """What `get_rms_mean` and `getRMSMean` have in common."""
    return name.replace("r#", "").replace("_", "").lower()


def camel_case(name):
    first, *rest = name.replace("r#", "").split("_")
    return first + "".join(word.capitalize() for word in rest)


def find_name(wanted, names):
    """The best spelling of `wanted` among `names`, or `None`. A helper such as `_solve` is last."""
    same = [name for name in names if letters(name) == letters(wanted)]
    same.sort(key=lambda name: (name != camel_case(wanted), name.count("_")))
    return same[0] if same else None


def find_class(owner, names):
    classes = [name for name, value in names.items() if isinstance(value, type)]
    name = owner if owner in classes else find_name(owner, classes)
    if name is None:
        raise Unusable(f"it has no `class {owner}`; give the code as the site's editor takes it")
    return name


def find_method(owner, function, may_guess):
    """With `may_guess`, a class's only public method is taken, whatever its name is."""
    methods = [name for name in dir(owner) if callable(getattr(owner, name, None))]
    name = find_name(function.name, methods)
    public = [name for name in methods if not name.startswith("_")]
    if name is None and may_guess and len(public) == 1:
        name = public[0]
    if name is None:
        raise Unusable(f"`class {owner.__name__}` has no method `{camel_case(function.name)}`")
    return name
