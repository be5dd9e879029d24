/* The names of what scenarios, maps and results are made of. */
#include "engine/metrics.h"

const HvName hv_side_names[HV_SIDE_COUNT] = {
  { "attacker", HV_TEXT ("Ember"), HV_TEXT ("The attacker") },
  { "defender", HV_TEXT ("Granite"), HV_TEXT ("The defender") },
};

const HvName hv_weather_names[HV_WEATHER_COUNT] = {
  { "dry", HV_TEXT ("Dry"), HV_TEXT ("Full sight and speed.") },
  { "rain", HV_TEXT ("Rain"), HV_TEXT ("Shorter sight, slow going off the roads, and no fords.") },
  { "fog", HV_TEXT ("Fog"), HV_TEXT ("Half the sight, and slightly slower going off the roads.") },
};

const HvName hv_attack_names[HV_ATTACK_COUNT] = {
  { "balanced", HV_TEXT ("Balanced advance"), HV_TEXT ("The force divides between the bridges.") },
  { "west_crossing", HV_TEXT ("West crossing focus"),
    HV_TEXT ("Everyone makes for a west bridge, if the map has one open.") },
  { "east_crossing", HV_TEXT ("East crossing focus"),
    HV_TEXT ("Everyone makes for an east bridge, if the map has one open.") },
  { "end_ford", HV_TEXT ("End-ford approach"),
    HV_TEXT ("Each unit goes round by the nearest end ford, or by a bridge if none is open.") },
  { "staged", HV_TEXT ("Staged advance"),
    HV_TEXT ("Infantry leads, IFVs follow after 10 s and tanks after 20 s.") },
};

const HvName hv_defence_names[HV_DEFENCE_COUNT] = {
  { "balanced", HV_TEXT ("Balanced defence"),
    HV_TEXT ("The reserve answers attackers seen on the north bank near the village.") },
  { "early_reserve", HV_TEXT ("Early reserve"),
    HV_TEXT (
        "The reserve answers attackers seen within 100 units of the village, in half the time.") },
  { "village_reserve", HV_TEXT ("Village reserve"),
    HV_TEXT ("The reserve waits for attackers seen within 30 units of the village, and takes half "
             "as long again.") },
  { "keep_crossings_open", HV_TEXT ("Keep crossings open"), HV_TEXT ("No bridge is blown.") },
  { "crossing_denial", HV_TEXT ("Crossing denial"),
    HV_TEXT ("Every bridge may be blown, and the decision takes half as long.") },
};

const HvName hv_switch_names[2] = {
  { "off", HV_TEXT ("Off"), NULL },
  { "on", HV_TEXT ("On"), NULL },
};

const HvName hv_commander_names[HV_ADAPTIVE + 1] = {
  { "scripted", HV_TEXT ("Scripted"), HV_TEXT ("The side follows its strategy.") },
  { "adaptive", HV_TEXT ("Adaptive"),
    HV_TEXT ("The side plans afresh every few seconds, and its strategy is not used.") },
};

const HvName hv_topic_names[HV_TOPIC_COUNT] = {
  { "conditions", HV_TEXT ("Conditions"), NULL },
  { "command", HV_TEXT ("Command"), NULL },
  { "forces", HV_TEXT ("Starting forces"), NULL },
  { "reinforcements", HV_TEXT ("Reinforcements"), NULL },
  { "supply", HV_TEXT ("Supply"), NULL },
  { "crossings", HV_TEXT ("Crossings"), NULL },
  { "combat", HV_TEXT ("Combat"), NULL },
  { "objective", HV_TEXT ("Objective"), NULL },
  { "troops", HV_TEXT ("Rules for troops"), NULL },
  { "works", HV_TEXT ("Forts and roads"), NULL },
  { "production", HV_TEXT ("Production"), NULL },
  { "units", HV_TEXT ("Unit statistics"), NULL },
};

const HvName hv_ground_names[HV_GROUND_COUNT] = {
  { "open", HV_TEXT ("Open ground"), NULL },      { "road", HV_TEXT ("Road"), NULL },
  { "woods", HV_TEXT ("Woods"), NULL },           { "village", HV_TEXT ("Village"), NULL },
  { "earthworks", HV_TEXT ("Earthworks"), NULL }, { "ford", HV_TEXT ("Ford"), NULL },
  { "bridge", HV_TEXT ("Bridge"), NULL },         { "water", HV_TEXT ("Deep water"), NULL },
};

const HvName hv_crossing_role_names[HV_CROSSING_ROLE_COUNT] = {
  { "west_bridge", HV_TEXT ("West bridge"), NULL },
  { "east_bridge", HV_TEXT ("East bridge"), NULL },
  { "end_ford", HV_TEXT ("End ford"), NULL },
  { "foot_ford", HV_TEXT ("Infantry ford"), NULL },
};

const HvName hv_building_kind_names[HV_BUILDING_KIND_COUNT] = {
  { "house", HV_TEXT ("House"), NULL },     { "barn", HV_TEXT ("Barn"), NULL },
  { "church", HV_TEXT ("Church"), NULL },   { "mill", HV_TEXT ("Mill"), NULL },
  { "station", HV_TEXT ("Station"), NULL },
};

const HvName hv_site_kind_names[HV_SITE_COUNT] = {
  { "railhead", HV_TEXT ("Railhead"), NULL },
  { "depot", HV_TEXT ("Depot"), NULL },
  { "forward_point", HV_TEXT ("Forward point"), NULL },
  { "headquarters", HV_TEXT ("Headquarters"), NULL },
  { "airstrip", HV_TEXT ("Airstrip"), NULL },
};

const HvName hv_post_kind_names[HV_POSTS_COUNT] = {
  { "infantry", HV_TEXT ("Infantry"), NULL },
  { "tanks", HV_TEXT ("Tanks"), NULL },
  { "support", HV_TEXT ("Support and reserve"), NULL },
  { "guns", HV_TEXT ("Gun line"), NULL },
  { "bunkers", HV_TEXT ("Bunkers"), NULL },
  { "launchers", HV_TEXT ("Missile launchers"), NULL },
  { "anti_air", HV_TEXT ("Anti-air"), NULL },
  { "entry", HV_TEXT ("Reinforcement entry"), NULL },
};

const HvName hv_end_reason_names[HV_END_COUNT] = {
  { "none", HV_TEXT ("Not ended"), NULL },
  { "objective", HV_TEXT ("Objective taken"),
    HV_TEXT ("The attacker holds the village and a stocked north-bank point.") },
  { "time_limit", HV_TEXT ("Time limit"),
    HV_TEXT ("Time ran out before the attacker met every condition.") },
  { "attackers_destroyed", HV_TEXT ("Attackers destroyed"),
    HV_TEXT ("No attacking squad, tank or IFV is left or still to come.") },
};

const HvName hv_event_names[HV_EVENT_KIND_COUNT] = {
  { "sighted", HV_TEXT ("Sighted"), NULL },
  { "contact_lost", HV_TEXT ("Contact lost"), NULL },
  { "entered", HV_TEXT ("Entered"), NULL },
  { "wave", HV_TEXT ("Wave arrived"), NULL },
  { "waves_cancelled", HV_TEXT ("Waves cancelled"), NULL },
  { "order", HV_TEXT ("Order"), NULL },
  { "reserve_alerted", HV_TEXT ("Reserve alerted"), NULL },
  { "reserve_committed", HV_TEXT ("Reserve committed"), NULL },
  { "shot", HV_TEXT ("Shot"), NULL },
  { "impact", HV_TEXT ("Impact"), NULL },
  { "damage", HV_TEXT ("Damage"), NULL },
  { "guidance_lost", HV_TEXT ("Guidance lost"), NULL },
  { "suppressed", HV_TEXT ("Suppressed"), NULL },
  { "reorganizing", HV_TEXT ("Reorganizing"), NULL },
  { "destroyed", HV_TEXT ("Destroyed"), NULL },
  { "crossed", HV_TEXT ("Crossed"), NULL },
  { "bridge_damaged", HV_TEXT ("Bridge damaged"), NULL },
  { "bridge_demolished", HV_TEXT ("Bridge demolished"), NULL },
  { "bridge_destroyed", HV_TEXT ("Bridge destroyed"), NULL },
  { "work_started", HV_TEXT ("Work started"), NULL },
  { "work_finished", HV_TEXT ("Work finished"), NULL },
  { "loaded", HV_TEXT ("Loaded"), NULL },
  { "unloaded", HV_TEXT ("Unloaded"), NULL },
  { "resupplied", HV_TEXT ("Resupplied"), NULL },
  { "rearmed", HV_TEXT ("Rearmed"), NULL },
  { "truck_replaced", HV_TEXT ("Truck replaced"), NULL },
  { "bridgehead", HV_TEXT ("Bridgehead established"), NULL },
  { "captured", HV_TEXT ("Village captured"), NULL },
  { "ended", HV_TEXT ("Battle ended"), NULL },
  { "plan", HV_TEXT ("Plan"), NULL },
  { "assigned", HV_TEXT ("Assigned"), NULL },
  { "command_lost", HV_TEXT ("Out of command"), NULL },
  { "command_regained", HV_TEXT ("Back in command"), NULL },
  { "order_delayed", HV_TEXT ("Order delayed"), NULL },
  { "tired", HV_TEXT ("Tired"), NULL },
  { "rested", HV_TEXT ("Rested"), NULL },
  { "paired", HV_TEXT ("Paired"), NULL },
  { "unpaired", HV_TEXT ("Unpaired"), NULL },
  { "road_severed", HV_TEXT ("Road severed"), NULL },
  { "road_reopened", HV_TEXT ("Road reopened"), NULL },
  { "road_congested", HV_TEXT ("Road congested"), NULL },
  { "fort_work", HV_TEXT ("Fort building"), NULL },
  { "fort_assault", HV_TEXT ("Fort reduction"), NULL },
  { "fort_fired", HV_TEXT ("Fort fired"), NULL },
  { "position_broken", HV_TEXT ("Position broken"), NULL },
  { "position_promoted", HV_TEXT ("New front"), NULL },
  { "line_laid", HV_TEXT ("Supply road laid"), NULL },
  { "produced", HV_TEXT ("Produced"), NULL },
  { "production_cancelled", HV_TEXT ("Production cancelled"), NULL },
  { "returned", HV_TEXT ("Returned from transit"), NULL },
  { "replenished", HV_TEXT ("Losses replaced"), NULL },
};

const HvName hv_invariant_names[HV_INVARIANT_COUNT] = {
  { "stock_conserved", HV_TEXT ("the stock does not add up"), NULL },
  { "within_capacity", HV_TEXT ("a quantity is negative or over its capacity"), NULL },
  { "health_never_rises", HV_TEXT ("a unit’s health rose"), NULL },
  { "hulls_apart", HV_TEXT ("two hulls overlap"), NULL },
  { "clear_of_solids", HV_TEXT ("a hull overlaps a building, trunk or parapet"), NULL },
  { "out_of_deep_water", HV_TEXT ("a ground unit is in deep water"), NULL },
  { "off_closed_crossings", HV_TEXT ("a ground unit is on a crossing that is closed to it"), NULL },
  { "fires_at_contacts", HV_TEXT ("a shot was fired at a unit that is not a contact"), NULL },
  { "fires_within_range", HV_TEXT ("a shot was fired out of range"), NULL },
  { "fires_when_organized", HV_TEXT ("a unit fired while reorganizing"), NULL },
  { "assignments_sound", HV_TEXT ("a commander gave an order that cannot be carried out"), NULL },
  { "command_follows_flood",
    HV_TEXT ("a unit’s command does not match the reach of its headquarters"), NULL },
  { "fatigue_in_range", HV_TEXT ("a unit’s fatigue is out of range"), NULL },
  { "pairs_one_to_one", HV_TEXT ("a combined-arms pair is not one to one"), NULL },
  { "roads_sound", HV_TEXT ("the state of a road is impossible"), NULL },
  { "forts_in_range", HV_TEXT ("the level of a fort is impossible"), NULL },
  { "budget_kept", HV_TEXT ("the construction budget does not add up"), NULL },
  { "production_balances", HV_TEXT ("the men and equipment do not add up"), NULL },
};
