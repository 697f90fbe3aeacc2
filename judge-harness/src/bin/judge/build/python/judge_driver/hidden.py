"""The hidden APIs that are objects. A reference is trusted, so they do not limit its calls."""


class MountainArray:
    def __init__(self, values):
        self._values = values

    def get(self, index):
        return self._values[index]

    def length(self):
        return len(self._values)


class CustomFunction:
    def __init__(self, function_id):
        self._function_id = function_id

    def f(self, x, y):
        return x + y if self._function_id == 1 else x * y


class Master:
    def __init__(self, secret, words):
        self._secret = secret
        self._words = set(words)
        self.is_found = False

    def guess(self, word):
        if word not in self._words:
            return -1
        self.is_found |= word == self._secret
        return sum(guessed == secret for guessed, secret in zip(word, self._secret))


class ArrayReader:
    def __init__(self, secret):
        self._secret = secret

    def get(self, index):
        return self._secret[index] if 0 <= index < len(self._secret) else 2**31 - 1


class BinaryMatrix:
    def __init__(self, rows):
        self._rows = rows

    def get(self, row, col):
        return self._rows[row][col]

    def dimensions(self):
        return [len(self._rows), len(self._rows[0])]


def cells_by_place(grid):
    """A place is a complex number: the column, and the row as its imaginary part."""
    return {complex(x, y): cell for y, row in enumerate(grid) for x, cell in enumerate(row)}


class Robot:
    def __init__(self, room, row, col):
        self._floor = {place for place, cell in cells_by_place(room).items() if cell}
        self._place = complex(col, row)
        self._heading = -1j
        self.dirty = set(self._floor)

    def move(self):
        is_open = self._place + self._heading in self._floor
        if is_open:
            self._place += self._heading
        return is_open

    def turnLeft(self):
        self._heading *= -1j

    def turnRight(self):
        self._heading *= 1j

    def clean(self):
        self.dirty.discard(self._place)


class GridMaster:
    START, BLOCKED, TARGET = -1, 0, 2
    STEPS = {"U": -1j, "D": 1j, "L": -1, "R": 1}

    def __init__(self, grid):
        self._cells = cells_by_place(grid)
        self._robot = next(place for place, cell in self._cells.items() if cell == self.START)

    def canMove(self, direction):
        return self._cells.get(self._robot + self.STEPS[direction], self.BLOCKED) != self.BLOCKED

    def move(self, direction):
        if self.canMove(direction):
            self._robot += self.STEPS[direction]

    def isTarget(self):
        return self._cells[self._robot] == self.TARGET


class WeightedGridMaster(GridMaster):
    def __init__(self, grid, start, target):
        self._cells = cells_by_place(grid)
        self._robot = start
        self._target = target

    def move(self, direction):
        if not self.canMove(direction):
            return -1
        self._robot += self.STEPS[direction]
        return self._cells[self._robot]

    def isTarget(self):
        return self._robot == self._target
