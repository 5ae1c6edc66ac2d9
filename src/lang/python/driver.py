"""The Python driver: answers the judge's requests by calling one function.

docs/architecture.md describes the protocol. Start-up is most of a short run, so
nothing is imported that the solution does not use.
"""

from __future__ import annotations

import sys
from _struct import Struct, pack
from time import process_time_ns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any, BinaryIO

# What the assessment sites import for a solution.
PRELUDE = {
    "bisect": "bisect bisect_left bisect_right insort insort_left insort_right",
    "collections": "ChainMap Counter OrderedDict defaultdict deque namedtuple",
    "copy": "deepcopy",
    "functools": "cache cmp_to_key lru_cache partial reduce total_ordering",
    "heapq": "heapify heappop heappush heappushpop heapreplace merge nlargest"
    " nsmallest",
    "itertools": "accumulate batched chain combinations combinations_with_replacement"
    " compress count cycle dropwhile filterfalse groupby islice pairwise permutations"
    " product repeat starmap takewhile tee zip_longest",
    "math": "acos asin atan atan2 cbrt ceil comb cos degrees dist e exp fabs factorial"
    " floor fsum gcd hypot inf isclose isinf isnan isqrt lcm log log10 log2 nan perm"
    " pi prod radians sin sqrt tan trunc",
    "operator": "add and_ attrgetter eq floordiv ge gt itemgetter ixor le lt mod mul ne"
    " neg or_ sub truediv xor",
    "random": "choice choices randint randrange sample shuffle uniform",
    "sortedcontainers": "SortedDict SortedList SortedSet",
    "statistics": "mean median",
    "string": "ascii_letters ascii_lowercase ascii_uppercase digits",
    "sys": "maxsize setrecursionlimit",
    "typing": "Any Callable DefaultDict Deque Dict Generator Iterable Iterator List"
    " NamedTuple Optional Sequence Set Tuple Union",
}
MODULES = (
    "array bisect collections copy datetime decimal fractions functools heapq itertools"
    " json math operator random re statistics string sys time typing"
)
MAX_DEPTH = 32
COUNT, INT, DOUBLE = Struct("<I"), Struct("<q"), Struct("<d")


class TooDeep(Exception):
    """A list holds itself, or nests deeper than any type."""


class SitePackages:
    """Adds the installed packages, which are slow to find, when an import fails."""

    @classmethod
    def find_spec(cls, name: str, *rest: Any) -> Any:
        sys.meta_path.remove(cls)
        __import__("site").main()
        specs = (finder.find_spec(name, *rest) for finder in sys.meta_path)
        return next(filter(None, specs), None)


def decode(data: bytes, at: int) -> tuple[Any, int]:
    """The value that starts at `at`, and where it ends."""
    tag = chr(data[at])
    if tag == "i":
        return INT.unpack_from(data, at + 1)[0], at + 9
    if tag == "d":
        return DOUBLE.unpack_from(data, at + 1)[0], at + 9
    if tag in "tf":
        return tag == "t", at + 1
    (count,) = COUNT.unpack_from(data, at + 1)
    at += 5
    if tag == "s":
        return data[at : at + count].decode(), at + count
    if tag == "c":
        return chr(count), at
    if tag == "I":
        end = at + 8 * count
        return memoryview(data)[at:end].cast("q").tolist(), end
    items = []
    for _ in range(count):
        item, at = decode(data, at)
        items.append(item)
    return items, at


def encode_text(tag: bytes, text: str) -> bytes:
    data = text.encode("utf-8", "surrogatepass")
    return tag + COUNT.pack(len(data)) + data


def encode(value: Any, depth: int = 0) -> bytes:
    if isinstance(value, str):
        return encode_text(b"s", value)
    if isinstance(value, (list, tuple)):
        if depth > MAX_DEPTH:
            raise TooDeep
        count = COUNT.pack(len(value))
        packs = value and type(value[0]) is int and set(map(type, value)) == {int}
        if packs and min(value) >= -(2**63) and max(value) < 2**63:
            return b"I" + count + pack(f"<{len(value)}q", *value)
        return b"l" + count + b"".join([encode(item, depth + 1) for item in value])
    if value is None:
        return b"n"
    if isinstance(value, bool):
        return b"t" if value else b"f"
    if isinstance(value, int):
        if -(2**63) <= value < 2**63:
            return b"i" + INT.pack(value)
        return encode_text(b"o", f"an integer of {value.bit_length()} bits")
    if isinstance(value, float):
        return b"d" + DOUBLE.pack(value)
    if hasattr(value, "tolist"):
        return encode(value.tolist(), depth + 1)
    if type(value).__name__ == "deque":
        return encode(list(value), depth + 1)
    shown = f" {value!r:.60}" if isinstance(value, (set, dict, bytes, range)) else ""
    return encode_text(b"o", f"a {type(value).__name__}{shown}")


def encode_result(value: Any) -> bytes:
    try:
        return encode(value, 1)
    except TooDeep:
        return encode_text(b"o", "a list that holds itself or nests too deep")


def failure(error: BaseException, filename: str) -> bytes:
    """The reply for an exception, with the solution's lines, innermost first."""
    if isinstance(error, MemoryError):
        return b"M" + encode(["", []])
    lines = []
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == filename:
            lines.append(trace.tb_lineno or 0)
        trace = trace.tb_next
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, RecursionError):
        message = f"stack overflow ({message})"
    return b"E" + encode([message, lines[:-100:-1]])


def names_in(code: CodeType) -> set[str]:
    nested = (names_in(inner) for inner in code.co_consts if type(inner) is type(code))
    return set(code.co_names).union(*nested)


def allow_recursion(depth: int, used: set[str]) -> None:
    """Lets the solution recurse `depth` calls deep, through a cache too."""
    if used & {"cache", "lru_cache"}:
        # The cache's wrapper counts as a call of its own.
        depth *= 2
        if (3, 12) <= sys.version_info < (3, 14):
            # These stop recursion through C early, and `functools` has a fallback.
            del __import__("_functools")._lru_cache_wrapper
    sys.setrecursionlimit(depth)


def load(code: CodeType, used: set[str]) -> dict[str, Any]:
    """Runs the solution as a module that has the usual names at hand."""
    module = sys.modules["solution"] = type(sys)("solution")
    scope = vars(module)
    scope["__file__"] = code.co_filename
    for name in used.intersection(MODULES.split()):
        scope[name] = __import__(name)
    for source, names in PRELUDE.items():
        for name in used.intersection(names.split()):
            try:
                scope[name] = getattr(__import__(source), name)
            except (AttributeError, ImportError):
                continue
    if "bisect" in used:
        # The sites offer it as a function, yet solutions also use it as the module.
        def bisect(*arguments: Any, **options: Any) -> Any:
            return sys.modules["bisect"].bisect(*arguments, **options)

        vars(bisect).update(vars(sys.modules["bisect"]))
        scope["bisect"] = bisect
    exec(code, scope)  # noqa: S102 - running the solution is this file's job
    return scope


def takes(function: Any, count: int) -> bool:
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & 4:  # a decorator's object, or *args
        return callable(function)
    most: int = code.co_argcount - hasattr(function, "__self__")
    return most - len(function.__defaults__ or ()) <= count <= most


def find(scope: dict[str, Any], name: str, count: int) -> Callable[[], Any] | None:
    """What yields the function for one call: a method needs a new object each time."""

    def plain(text: str) -> str:
        return text.replace("_", "").lower()

    def named(keys: Any, wanted: str) -> list[str]:
        close = [key for key in keys if plain(key) == plain(wanted)]
        return sorted(close, key=lambda key: key != wanted)

    def method(key: str) -> Callable[[], Any]:
        return lambda: getattr(owner(), key)

    def function(key: str) -> Callable[[], Any]:
        return lambda: scope[key]

    owner: Any = scope.get("Solution")
    for wanted in (name, "solution"):
        options = [method(key) for key in named(dir(owner), wanted)]
        own = [key for key in named(scope, wanted) if is_own(scope[key])]
        for option in options + [function(key) for key in own]:
            if takes(option(), count):
                return option
    return None


def is_own(value: Any) -> bool:
    """Whether the solution defined this function, rather than imported it."""
    return getattr(value, "__module__", 0) == "solution" and not isinstance(value, type)


def answer(request: bytes, function: Callable[[], Any], debug: bool) -> bytes:
    arguments, _ = decode(request, 1)
    started = process_time_ns()
    if debug:
        result = __import__("pdb").runcall(function(), *arguments)
        print("returned", repr(result))
    else:
        result = function()(*arguments)
    time = process_time_ns() - started
    echoes = [
        encode_result(argument) if type(argument) is list else b"n"
        for argument in arguments[: request[0]]
    ]
    head = b"Al\3\0\0\0" + encode(time) + encode_result(result)
    return b"".join([head, b"l", COUNT.pack(len(echoes)), *echoes])


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    def reply(payload: bytes) -> None:
        replies.write(COUNT.pack(min(len(payload), 2**32 - 1)) + payload)
        replies.flush()

    path, name, count, depth, *debugged = sys.argv[3:]
    filename = debugged[0] if debugged else path
    with open(path, encoding="utf-8") as file:
        source = file.read()
    del sys.argv[1:], sys.path[0]
    sys.meta_path.append(SitePackages)
    reply(b"H")
    try:
        # This file's `annotations` future carries over, so `List` costs no import.
        code = compile(source, filename, "exec")
    except SyntaxError as error:
        return reply(b"C" + encode([f"SyntaxError: {error.msg}", [error.lineno or 1]]))
    used = names_in(code)
    allow_recursion(int(depth), used)
    try:
        function = find(load(code, used), name, int(count))
    except BaseException as error:  # noqa: BLE001 - even exit() is the solution's failure
        return reply(failure(error, filename))
    if function is None:
        return reply(b"F" + encode(["", []]))
    reply(b"R")
    while header := requests.read(4):
        request = requests.read(COUNT.unpack(header)[0])
        try:
            payload = answer(request, function, bool(debugged))
        except BaseException as error:
            if debugged:
                raise
            payload = failure(error, filename)
        reply(payload)


def main() -> None:
    # Only the `site` module, which start-up skips, defines these.
    vars(sys.modules["builtins"]).update(exit=sys.exit, quit=sys.exit)
    with open(sys.argv[1], "rb", 1 << 16) as requests, open(sys.argv[2], "wb") as out:
        serve(requests, out)


if __name__ == "__main__":
    main()
