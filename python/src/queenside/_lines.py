"""A count as the library gives it: lines of JSON, one for each number in a range of pieces."""

import json

NO_RANGE = 'a count by number needs a range of pieces, such as "queen=0..8"'


def total(lines: list[str]) -> int:
    return sum(int(json.loads(line)["count"]) for line in lines)


def table(lines: list[str]) -> dict[int, int]:
    counts = [json.loads(line) for line in lines]
    if any(count.get("placed") is None for count in counts):
        raise ValueError(NO_RANGE)
    return {count["placed"]: int(count["count"]) for count in counts}
