"""A map, as src/formats/map-reader.c reads it."""
from shapes import Members, Schema, header, list_of, number, one_of, record, ref, tuple_of, whole

NAME = {"type": "string", "maxLength": 63}
POINT = ref("point")
COORDINATE = number(0, 2000)
FACING = number(0, 360)
CIRCLE = {"at": POINT, "radius": number(1, 500)}
GROUNDS = ["open", "road", "woods", "village", "earthworks", "ford", "bridge"]
SITES = ["railhead", "depot", "forward_point", "headquarters", "airstrip"]
POSTS = ["infantry", "tanks", "support", "guns", "bunkers", "launchers", "anti_air", "entry"]


def line(fewest: int) -> Schema:
    return list_of(POINT, fewest, 48)


def box(largest: int) -> Members:
    return {"at": POINT, "length": number(1, largest), "width": number(1, largest)}


def features(feature: Schema) -> Schema:
    return list_of(feature, 0, 256)


CROSSING = record({
    "name": NAME,
    "role": one_of("west_bridge", "east_bridge", "end_ford", "foot_ford"),
    "south": NAME,
    "north": NAME,
    "width": number(4, 60),
}, {"approach": line(0), "onward": line(0)})

BUILDING = record(
    {**box(60), "height": number(1, 60)},
    {"facing": FACING, "kind": one_of("house", "barn", "church", "mill", "station")},
)

FORT = record({"at": POINT, "level": whole(1, 10)}, {"facing": FACING})

ROADS = list_of(list_of(NAME, 2, 513), 0, 512)

DEFINITIONS: Members = {
    "point": tuple_of(COORDINATE, COORDINATE),
    "post": {**tuple_of(COORDINATE, COORDINATE, FACING), "minItems": 2},
    "posts": list_of(ref("post"), 1, 48),
    "ground": record({
        "speed": number(0.05, 3), "cover": number(0.05, 1), "visibility": number(0.05, 1),
    }),
    "map_side": record({
        **dict.fromkeys(SITES, ref("post")),
        "drone_patrol": line(1),
        "air_patrol": line(1),
        "posts": record(dict.fromkeys(POSTS, ref("posts"))),
    }, {"railway": line(0), "forts": list_of(FORT, 0, 24)}),
    "map": record({
        "width": whole(100, 2000),
        "height": whole(100, 2000),
        "ground": record(dict.fromkeys(GROUNDS, ref("ground"))),
        "river": record({"width": number(4, 60), "points": line(2)}),
        "nodes": {
            "type": "object",
            "propertyNames": NAME,
            "additionalProperties": POINT,
            "maxProperties": 256,
        },
        "crossings": list_of(CROSSING, 0, 12),
        "objective": record(CIRCLE),
        "bridgehead": POINT,
        "attacker": ref("map_side"),
        "defender": ref("map_side"),
    }, {
        **header("halden-map"),
        "id": NAME,
        "name": NAME,
        "terrain_seed": whole(0, 2**31 - 1),
        "relief": number(0, 20),
        "hills": features(record({**CIRCLE, "height": number(-60, 60)})),
        "heights": list_of(list_of(number(-60, 60), 2, 129), 2, 129),
        "woods": features(record(CIRCLE)),
        "fields": features(record(box(500), {"facing": FACING})),
        "buildings": features(BUILDING),
        "places": list_of(record({"name": NAME, "at": POINT}), 0, 48),
        "roads": ROADS,
        "tracks": ROADS,
    }),
}
