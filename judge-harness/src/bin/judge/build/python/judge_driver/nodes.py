"""The site's lists, trees and nested integers, and their forms in a case."""


class ListNode:
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val = val
        self.left = left
        self.right = right


class NestedInteger:
    def __init__(self, value=None):
        self._content = [] if value is None else value

    def isInteger(self):
        return not isinstance(self._content, list)

    def getInteger(self):
        return self._content if self.isInteger() else None

    def setInteger(self, value):
        self._content = value

    def getList(self):
        return None if self.isInteger() else self._content

    def add(self, item):
        if self.isInteger():
            self._content = []
        self._content.append(item)


def make_list(values, node_class):
    head = None
    for value in reversed(values):
        node = node_class(value)
        node.next = head
        head = node
    return head


def list_values(head):
    values = []
    while head is not None:
        values.append(head.val)
        head = head.next
    return values


def make_tree(levels, node_class):
    """`levels` has the values in level order, with `None` for a missing child."""
    nodes = [None if value is None else node_class(value) for value in levels]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left = next(children, None)
            node.right = next(children, None)
    return nodes[0] if nodes else None


def level_order(root):
    """Every link of a tree, including the empty ones."""
    links = [root]
    for node in links:
        if node is not None:
            links += (node.left, node.right)
    return links


def tree_values(root):
    links = level_order(root)
    while links and links[-1] is None:
        links.pop()
    return [None if node is None else node.val for node in links]


def find_node(root, value):
    return next(node for node in level_order(root) if node is not None and node.val == value)


def make_nested(value):
    if isinstance(value, list):
        return NestedInteger([make_nested(item) for item in value])
    return NestedInteger(value)
