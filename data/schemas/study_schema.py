"""A study of any kind, as src/formats/study-*.c write it."""
from scenario_schema import QUEUES, SIDES, Keys
from shapes import (BOOLEAN, NULL, TEXT, Members, Schema, described, either, header, list_of,
                    number, one_of, record, ref, when, whole)

MAX_RUNS = 1000000
MAX_ARMS = 50000
COUNT = whole(0)
SIDE = one_of(*SIDES)
ENDING = one_of("objective", "time_limit", "attackers_destroyed")
VALUE = {"type": ["number", "string"]}
FIRST_COLUMNS = {
    "arm": whole(0, MAX_ARMS - 1),
    "run": COUNT,
    "seed": ref("general.seed"),
    "winner": SIDE,
    "end_reason": ENDING,
}

SETTINGS = record({
    "runs": described("For each arm; the limit, if it stops early.", whole(1, MAX_RUNS)),
    "stops_early": BOOLEAN,
    "anytime": described("Whether its intervals are sequential.", BOOLEAN),
    "tolerance": number(0.001, 0.5),
    "metric": described("The column that it is about; winner is the win rate.", TEXT),
    "margin": number(0),
})

ARM = record({"seed": ref("general.seed"), "runs": whole(0, MAX_RUNS)}, {
    "name": TEXT,
    "stream": one_of("main", "validation", "futures"),
    "first_run": whole(0, MAX_RUNS),
    "fork_step": COUNT,
    "values": ref("values"),
    "scenario": described("Its scenario’s name, if that differs.", TEXT),
    "notes": TEXT,
    "bookmarks": ref("bookmarks"),
    **{part: described("In full, or the number of an earlier arm that has the same.",
                       either(COUNT, ref(part))) for part in ("map", "unit_table")},
})

OPPOSITION = record({
    "strategies": list_of(either(ref("attacker.strategy"), ref("defender.strategy"))),
    "weathers": list_of(ref("general.weather")),
    "score": one_of("mean", "worst"),
})

SWEEP = record({
    "method": one_of("grid", "lhs", "tornado", "morris"),
    "size": whole(0, 10000),
    "axes": described("One for each of varied_keys.", list_of(either(
        record({"values": list_of(VALUE, 1, 200)}),
        record({"from": number(0), "to": number(0), "step": number(0)}),
    ), 1, 200)),
})

BALANCE = record({
    "key": ref("key"),
    "range": described("As for --vary: FROM:TO[:STEP] or A,B,C.", TEXT),
    "target": number(0),
    "validation_seeds": whole(1, 100000),
    "side": SIDE,
    "opposition": OPPOSITION,
})

SEARCH_RECORD = record({
    "births": described("The generation of each candidate.", list_of(COUNT, 1, MAX_ARMS)),
    "leaders": described("The best candidate after each generation.", list_of(COUNT)),
}, {"winner": COUNT})


def define_search(keys: Keys) -> Schema:
    name = one_of(*keys.group("attacker"))
    return record({
        "side": SIDE,
        "population": whole(2, 200),
        "generations": whole(1, 200),
        "training_seeds": whole(1, 1000),
        "reinforcements": BOOLEAN,
        "locks": list_of(name),
        "weights": {"type": "object", "propertyNames": name,
                    "additionalProperties": number(0, 1000)},
        "opposition": OPPOSITION,
    }, {"budget": number(0, 200000)})


def define_story(keys: Keys) -> Schema:
    event = record({"step": COUNT, "kind": TEXT},
                   {"side": SIDE, "type": one_of(*keys.types), "crossing": whole(0, 11)})
    return described("The battle that is forked. It is empty until that has been fought.", either(
        record({"end_step": COUNT, "end_reason": ENDING, "events": list_of(event)}), record({})))


def define_kinds(keys: Keys) -> Members:
    """The members that each kind must have, and only that kind may."""
    return {
        "batch": {},
        "compare": {},
        "rank": {"design": record({"side": SIDE})},
        "sweep": {"design": SWEEP},
        "balance": {"design": BALANCE},
        "optimise": {"design": define_search(keys), "record": SEARCH_RECORD},
        "turning-points": {"design": record({"points": whole(2, 201)}),
                           "record": define_story(keys)},
    }


def hold_to_kind(kind: str, members: Members) -> Schema:
    return when("kind", {"const": kind}, {
        "properties": {"design": False, "record": False, **members}, "required": list(members),
    })


def define_study(keys: Keys) -> Schema:
    kinds = define_kinds(keys)
    cell = {"type": ["number", "string", "null", "array"]}
    study = record({
        **header("halden-study"),
        "kind": described("The command that makes it.", one_of(*kinds)),
        "engine_version": TEXT,
        "status": one_of("partial", "complete", "stable", "inconclusive"),
        "settings": SETTINGS,
        "scenario": {**ref("scenario"), "required": ["map", "unit_table"]},
        "arms": described("Each as its differences from scenario.", list_of(ARM, 1, MAX_ARMS)),
        "unit_types": described("The names to which losses refers.", list_of(TEXT, 1, 100)),
        "columns": {
            **list_of(TEXT, 1, 1000),
            "uniqueItems": True,
            "allOf": [{"contains": {"const": name}} for name in FIRST_COLUMNS],
        },
        "runs": described("Each has its values in the order of columns.", list_of(list_of(cell))),
    }, {
        "title": TEXT,
        "question": TEXT,
        "conclusion": TEXT,
        "elapsed_s": number(0, 10**9),
        "shard": record({"index": whole(0, 99999), "count": whole(1, 100000)}),
        "varied_keys": list_of(ref("key")),
        "design": described("The kind’s own settings.", {"type": "object"}),
        "record": described("What it decided as it ran.", {"type": "object"}),
    })

    # Columns are matched by name, so a run's values have known places only in Halden's own order.
    in_order = {"prefixItems": [{"const": name} for name in FIRST_COLUMNS]}
    run = {"prefixItems": list(FIRST_COLUMNS.values()), "minItems": len(FIRST_COLUMNS)}
    return {**study, "allOf": [
        *(hold_to_kind(kind, members) for kind, members in kinds.items()),
        when("columns", in_order, {"properties": {"runs": {"items": run}}}),
    ]}


def define(keys: Keys) -> Members:
    statistics = keys.whole_statistics()
    return {
        "study": define_study(keys),
        "key": {**TEXT, **either(one_of(*keys.parameters), {"pattern": "|".join(statistics)})},
        "values": described("Each key that differs. null takes away an override of a statistic.", {
            **record({}, {**keys.whole_parameters(), **QUEUES}),
            "patternProperties": {key: either(value, NULL) for key, value in statistics.items()},
        }),
    }
