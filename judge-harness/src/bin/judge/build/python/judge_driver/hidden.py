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


class GridMaster:
    START, BLOCKED, TARGET = -1, 0, 2
    STEPS = {"U": -1j, "D": 1j, "L": -1, "R": 1}

    def __init__(self, grid):
        self._cells = {
            complex(x, y): cell for y, row in enumerate(grid) for x, cell in enumerate(row)
        }
        self._robot = next(place for place, cell in self._cells.items() if cell == self.START)

    def canMove(self, direction):
        return self._cells.get(self._robot + self.STEPS[direction], self.BLOCKED) != self.BLOCKED

    def move(self, direction):
        if self.canMove(direction):
            self._robot += self.STEPS[direction]

    def isTarget(self):
        return self._cells[self._robot] == self.TARGET
