"""A ruleset and a dice battle, as src/formats/ruleset-reader.c and odds-reader.c read them."""
from shapes import (BOOLEAN, TEXT, Members, Schema, described, either, header, list_of, one_of,
                    record, ref, when, whole)

KEY = {"type": "string", "pattern": "^[A-Za-z0-9][A-Za-z0-9_-]{0,46}$"}
NAME = {"type": "string", "maxLength": 47}
DIE = whole(0, 6)
TRAITS = ["submarine", "destroyer", "transport", "bombards", "selects_targets", "cargo"]
BASIC_STATS = {"cost": whole(0, 1000), "attack": DIE, "defence": DIE}
OTHER_STATS = {
    "hit_points": whole(1, 2), "damaged_attack": DIE, "damaged_defence": DIE,
    "attack_dice": whole(1, 4), "defence_dice": whole(1, 4), "aa_shots": whole(0, 10),
    "aa_value": DIE, "supports": whole(0, 10), "capacity": whole(0, 10), "screened": whole(0, 10),
}
STATS = {**BASIC_STATS, **OTHER_STATS}


def by_key(item: Schema, fewest: int, most: int) -> Schema:
    return {"type": "object", "propertyNames": KEY, "additionalProperties": item,
            "minProperties": fewest, "maxProperties": most}


def limit_effect(stat: str) -> Schema:
    most = STATS[stat]["maximum"]
    return when("stat", {"const": stat},
                {"properties": {"set": STATS[stat], "add": whole(-most, most)}})


def army(side: str) -> Members:
    return {
        side + "_damaged": ref("counts"),
        side + "_strikes": ref("counts"),
        side + "_tech": list_of(KEY),
        side + "_loss_order": {**list_of(KEY, 0, 24), "uniqueItems": True},
        side + "_submerges": BOOLEAN,
    }


RULESET: Members = {
    "unit": record({"domain": one_of("land", "sea", "air"), **BASIC_STATS}, {
        "name": NAME, **OTHER_STATS, "traits": list_of(one_of(*TRAITS), 0, len(TRAITS)),
        "assumed": list_of(one_of(*STATS), 0, len(STATS)),
    }),
    "effect": {
        **record({"unit": KEY, "stat": one_of(*STATS)},
                 {"set": {"type": "integer"}, "add": {"type": "integer"}, "assumed": BOOLEAN}),
        "oneOf": [{"required": ["set"]}, {"required": ["add"]}],
        "allOf": [limit_effect(stat) for stat in STATS],
    },
    "technology": record({}, {"name": NAME, "effects": list_of(ref("effect"), 0, 12)}),
    "pairing": {
        **record({"supporter": KEY, "supported": KEY},
                 {"attack": DIE, "defence": DIE, "technology": KEY}),
        **either({"required": ["attack"]}, {"required": ["defence"]}),
    },
    "ruleset": record({"units": by_key(ref("unit"), 1, 24)}, {
        **header("halden-ruleset"), "id": KEY, "name": NAME, "assigns_strikes": BOOLEAN,
        "technologies": by_key(ref("technology"), 0, 16),
        "pairings": list_of(ref("pairing"), 0, 16),
        "assumptions": list_of({"type": "string", "maxLength": 239}, 0, 12),
    }),
}

BATTLE: Members = {
    **RULESET,
    "counts": by_key(whole(0, 300), 0, 24),
    "odds": record({
        "terrain": one_of("land", "sea", "amphibious"),
        "attacker": ref("counts"),
        "defender": ref("counts"),
    }, {
        **header("halden-odds"), "name": TEXT, "seed": whole(1, 2147483646),
        "ruleset": described("The ID of a shipped ruleset, a path, or a whole one",
                             either(TEXT, ref("ruleset"))),
        **army("attacker"), **army("defender"),
        "bombard": ref("counts"), "cargo": ref("counts"), "targets": ref("counts"),
        "retreat_after": whole(0, 20), "keep_land_unit": BOOLEAN,
        **dict.fromkeys(["id", "expected", "basis"], described("Ignored", {})),
    }),
}
