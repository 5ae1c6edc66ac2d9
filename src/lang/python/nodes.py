"""The sites' node classes, and their conversion to and from a node table."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The kinds of node that have a class here, numbered as in the protocol.
LIST, TREE, NARY, GRAPH, RANDOM = range(5)
# The attributes that hold the links of each kind in use. Two kinds keep them in a list.
LINKS: dict[int, list[str]] = {}
MAX_SHOWN = 20


def brief(link: Any) -> str:
    if isinstance(link, list):
        return f"[{', '.join(map(brief, link[:MAX_SHOWN]))}]"
    return f"<{link.val}>" if hasattr(link, "val") else repr(link)


class Printable:
    """Shows a node's value and its neighbours' values, for prints and the debugger."""

    def __repr__(self) -> str:
        fields = (f"{name}={brief(value)}" for name, value in vars(self).items())
        return f"{type(self).__name__}({', '.join(fields)})"


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        node: Any = self
        shown: list[str] = []
        while hasattr(node, "val") and len(shown) < MAX_SHOWN:
            shown.append(repr(node.val))
            node = node.next
        return f"ListNode({' -> '.join(shown)}{'' if node is None else ' ...'})"


class TreeNode(Printable):
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class NaryNode(Printable):
    def __init__(self, val: Any = None, children: Any = None) -> None:
        self.val = val
        self.children = [] if children is None else children


class GraphNode(Printable):
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class RandomNode(Printable):
    def __init__(self, x: Any = 0, next: Any = None, random: Any = None) -> None:
        self.val = x
        self.next = next
        self.random = random


CLASSES: dict[int, Any] = dict(
    enumerate([ListNode, TreeNode, NaryNode, GraphNode, RandomNode])
)


def class_with_links(names: list[str]) -> Any:
    """A class whose constructor takes a value and then these links."""

    class Node(Printable):
        def __init__(self, val: Any = 0, *links: Any, **named: Any) -> None:
            if len(links) > len(names) or not set(named) <= set(names[len(links) :]):
                raise TypeError(f"Node() takes val, {', '.join(names)}")
            self.val = val
            for at, name in enumerate(names):
                setattr(self, name, links[at] if at < len(links) else named.get(name))

    return Node


def register(description: str) -> int:
    """Reads a kind's number and its links, such as `1,left,right`."""
    number, *names = description.split(",")
    kind = int(number)
    LINKS[kind] = names
    CLASSES.setdefault(kind, class_with_links(names))
    return kind


def site_name(kind: int) -> str:
    return ("ListNode", "TreeNode")[kind] if kind in (LIST, TREE) else "Node"


def definitions(kinds: list[int]) -> dict[str, Any]:
    """The classes that a solution can use without defining them."""
    return {site_name(kind): CLASSES[kind] for kind in [LIST, TREE, *kinds]}


def is_kind(value: Any, kind: int) -> bool:
    return hasattr(value, "val") and all(hasattr(value, name) for name in LINKS[kind])


def classes_in(scope: dict[str, Any], kinds: list[int]) -> dict[int, Any]:
    """The class to build each kind from: the solution's own, if it has one that fits."""
    classes = {}
    for kind in kinds:
        try:
            own = scope[site_name(kind)]
            classes[kind] = own if is_kind(own(0), kind) else CLASSES[kind]
        except (KeyError, TypeError):
            classes[kind] = CLASSES[kind]
    return classes


def build(table: list[int], classes: dict[int, Any]) -> list[Any]:
    """Makes the nodes of a request's table."""
    starts = []
    at = 0
    while at < len(table):
        starts.append(at)
        at += 3 + table[at + 2]
    nodes = [classes[table[at]](table[at + 1]) for at in starts]
    # A link of -1 is a null pointer, and indexes this last item.
    targets = [*nodes, None]
    for node, at in zip(nodes, starts):
        kind = table[at]
        if kind == LIST:
            node.next = targets[table[at + 3]]
        elif kind == TREE:
            node.left, node.right = targets[table[at + 3]], targets[table[at + 4]]
        elif kind in (NARY, GRAPH):
            links = table[at + 3 : at + 3 + table[at + 2]]
            setattr(node, LINKS[kind][0], [targets[link] for link in links])
        else:
            for offset, name in enumerate(LINKS[kind], at + 3):
                setattr(node, name, targets[table[offset]])
    return nodes


class Flattener:
    """Builds a reply's table from the nodes that the reply mentions."""

    def __init__(self, given: list[Any], kinds: list[int]) -> None:
        self.given = given
        # A list node with a random pointer would also pass for a plain list node.
        self.kinds = sorted(kinds, key=lambda kind: -len(LINKS[kind]))
        self.origins: dict[int, int] = {}
        self.indices: dict[int, int] = {}
        self.count = 0
        self.table: list[int] = []
        # A description of the first node that the table cannot hold.
        self.problem = ""

    def kind_of(self, value: Any) -> int | None:
        return next((kind for kind in self.kinds if is_kind(value, kind)), None)

    def forget(self) -> None:
        """Makes the next call's result describe its nodes again, as they are then."""
        self.indices.clear()

    def add(self, root: Any, kind: int) -> int:
        """Adds the nodes that `root` leads to, and returns its index."""
        if not self.origins:
            self.origins = {id(node): index for index, node in enumerate(self.given)}
        queue: list[Any] = []

        def index_of(node: Any) -> int:
            if node is None:
                return -1
            if id(node) not in self.indices:
                self.indices[id(node)] = self.count
                self.count += 1
                queue.append(node)
            return self.indices[id(node)]

        root_index = index_of(root)
        for node in queue:
            try:
                value = node.val
                links = [getattr(node, name) for name in LINKS[kind]]
                if kind in (NARY, GRAPH):
                    links = list(links[0] or [])
            except (AttributeError, TypeError):
                self.problem = (
                    f"a link to {node!r:.60}, which is not a {site_name(kind)}"
                )
                break
            if type(value) is not int or not -(2**63) <= value < 2**63:
                self.problem = f"a node whose value is {value!r:.60}, not an int"
                break
            self.table += (self.origins.get(id(node), -1), value, len(links))
            self.table += map(index_of, links)
        return root_index
