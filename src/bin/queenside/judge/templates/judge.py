"""Calls a solution in Python. See `language.rs` for what every template does."""

import json
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

SOURCE = "Solution.py"
# LeetCode imports these for every solution. Where names clash, the later module wins.
MODULES = ["typing", "string", "re", "collections", "heapq", "bisect", "math", "random"]
MODULES += ["itertools", "functools", "operator", "io", "sys", "json", "copy", "builtins"]


def send(text: str) -> None:
    print(f"\n__MARK__{text}", file=sys.__stdout__, flush=True)


def plain(value: object) -> object:
    return list(value) if isinstance(value, Iterable) else repr(value)


def main() -> None:
    lines = sys.stdin.readlines()
    sys.modules["solution"] = ModuleType("solution")
    names = vars(sys.modules["solution"])
    names["xrange"] = range  # Many published solutions are Python 2 only in this.
    for module in MODULES:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(MODULES)}", names)
    exec(compile(Path(SOURCE).read_text(encoding="utf-8"), SOURCE, "exec"), names)
    method = eval("lambda: __CALL__", names)
    method()  # A method that is not there is an error of loading.
    send("")
    for line in lines:
        send(json.dumps(method()(json.loads(line)), default=plain))


if __name__ == "__main__":
    try:
        main()
    except SyntaxError as error:
        sys.exit(f"Uncaught {type(error).__name__}: {error.msg}\n{error.filename}:{error.lineno}")
    except BaseException as error:
        frames = reversed(traceback.extract_tb(error.__traceback__))
        places = "\n".join(f"{frame.filename}:{frame.lineno}" for frame in frames)
        sys.exit(f"Uncaught {type(error).__name__}: {error}\n{places}")
