/* The names of the states that inspect.h reports, each with its reason. */
#include "engine/inspect.h"

const HvName hv_status_names[HV_STATUS_COUNT] = {
  { "holding", HV_TEXT ("Holding"), HV_TEXT ("It is where its orders want it.") },
  { "waiting_to_depart", HV_TEXT ("Waiting to depart"),
    HV_TEXT ("Its column’s time has not come.") },
  { "in_reserve", HV_TEXT ("In reserve"),
    HV_TEXT ("It waits until a threat has been seen and the order has come through.") },
  { "advancing", HV_TEXT ("Advancing"), HV_TEXT ("It is on its way.") },
  { "steering", HV_TEXT ("Steering round an obstacle"),
    HV_TEXT ("Something stands in its direct way.") },
  { "pushing", HV_TEXT ("Pushing a wreck"), HV_TEXT ("It is shoving a dead hull out of its way.") },
  { "blocked", HV_TEXT ("Blocked"),
    HV_TEXT ("It has no room to move, and is looking for a way round.") },
  { "queueing", HV_TEXT ("Queueing"),
    HV_TEXT ("The bridge takes one vehicle at a time, and it is another’s turn.") },
  { "waiting_for_crossing", HV_TEXT ("Waiting for a crossing"),
    HV_TEXT ("No crossing that it could use is open.") },
  { "assembling", HV_TEXT ("Assembling"),
    HV_TEXT ("It waits for those still crossing, so as not to go in alone.") },
  { "engaging", HV_TEXT ("Engaging"), HV_TEXT ("It has stopped to fire on a target.") },
  { "engineering", HV_TEXT ("Supporting engineers"),
    HV_TEXT ("It stands by a fallen bridge so that the work can go on.") },
  { "resupplying", HV_TEXT ("Resupplying"),
    HV_TEXT ("It is low on ammunition, and waits while it can get more.") },
  { "pinned", HV_TEXT ("Pinned"),
    HV_TEXT ("Infantry cannot move with suppression at 70 or more.") },
  { "reorganizing", HV_TEXT ("Reorganizing"),
    HV_TEXT ("With cohesion at 25 or less it neither moves nor fires.") },
  { "out_of_fuel", HV_TEXT ("Out of fuel"),
    HV_TEXT ("It cannot move until a supply point refuels it.") },
  { "idle", HV_TEXT ("Waiting for a load"),
    HV_TEXT ("There is no stock to spare, or no point that wants it.") },
  { "loading", HV_TEXT ("Loading"), HV_TEXT ("It is taking on stock.") },
  { "delivering", HV_TEXT ("Delivering"), HV_TEXT ("It carries stock forward.") },
  { "unloading", HV_TEXT ("Unloading"), HV_TEXT ("It is handing over its load.") },
  { "returning", HV_TEXT ("Returning"), HV_TEXT ("It is on its way back.") },
  { "patrolling", HV_TEXT ("Patrolling"),
    HV_TEXT ("It flies its patrol and reports what it sees.") },
  { "servicing", HV_TEXT ("Being serviced"),
    HV_TEXT ("It takes on fuel and ammunition at the airstrip.") },
  { "grounded", HV_TEXT ("Grounded"),
    HV_TEXT ("The depot is lost, or lacks the stock to service it.") },
  { "destroyed", HV_TEXT ("Destroyed"), HV_TEXT ("It is out of the battle.") },
  { "awaiting_orders", HV_TEXT ("Awaiting orders"),
    HV_TEXT ("It is out of command, and its new order has yet to reach it.") },
  { "resting", HV_TEXT ("Resting"), HV_TEXT ("It has been stood down until it is fit again.") },
  { "digging_in", HV_TEXT ("Digging in"),
    HV_TEXT ("With nothing else to do, it is making cover for itself.") },
  { "fortifying", HV_TEXT ("Building a fort"),
    HV_TEXT ("Halted and out of combat, it tries to raise a fort by one level.") },
  { "reducing_fort", HV_TEXT ("Reducing a fort"),
    HV_TEXT ("It is close up to an enemy fort, and tries to lower it by one level.") },
};

const HvName hv_fire_state_names[HV_FIRE_STATE_COUNT] = {
  { "unarmed", HV_TEXT ("Unarmed"), HV_TEXT ("It carries no weapon.") },
  { "engaging", HV_TEXT ("Engaging"),
    HV_TEXT ("It has a target, and fires each time it has reloaded.") },
  { "reorganizing", HV_TEXT ("Reorganizing"),
    HV_TEXT ("It cannot fire until its cohesion is above 25.") },
  { "no_ammo", HV_TEXT ("Out of ammunition"),
    HV_TEXT ("It has nothing to fire until it is resupplied.") },
  { "on_the_ground", HV_TEXT ("On the ground"), HV_TEXT ("It fires only in flight.") },
  { "no_contacts", HV_TEXT ("No contacts"), HV_TEXT ("Its side sees no enemy.") },
  { "none_eligible", HV_TEXT ("No suitable target"),
    HV_TEXT ("Its weapon cannot hurt any enemy that its side sees.") },
  { "out_of_range", HV_TEXT ("Nothing in range"),
    HV_TEXT ("Every suitable contact is too far or too near.") },
  { "no_line_of_sight", HV_TEXT ("No line of sight"),
    HV_TEXT ("Ground or buildings hide every contact in range.") },
  { "friends_too_close", HV_TEXT ("Friends too close"),
    HV_TEXT ("Its own side is too near the contacts that it could shell.") },
  { "aiming", HV_TEXT ("Finding a target"),
    HV_TEXT ("A contact is within reach, and it is about to take aim.") },
};

const HvName hv_footprint_names[HV_FOOTPRINT_COUNT] = {
  { "none", HV_TEXT ("None"), HV_TEXT ("It takes up no ground.") },
  { "fixed", HV_TEXT ("Fixed obstacle"), HV_TEXT ("Others must go round it.") },
  { "live", HV_TEXT ("Solid footprint"), HV_TEXT ("No other hull can overlap it.") },
  { "pushable", HV_TEXT ("Disabled hull"),
    HV_TEXT ("It blocks the way until something strong enough pushes it.") },
};

const HvName hv_supply_state_names[HV_SUPPLY_STATE_COUNT] = {
  { "not_needed", HV_TEXT ("Not needed"), HV_TEXT ("It does not draw on local supply.") },
  { "connected", HV_TEXT ("In supply"), HV_TEXT ("It can draw on a stocked supply point.") },
  { "out_of_reach", HV_TEXT ("Out of reach"),
    HV_TEXT ("No supply point on its bank is near enough.") },
  { "empty", HV_TEXT ("No stock"), HV_TEXT ("The supply points in reach are empty.") },
  { "cut", HV_TEXT ("Cut off"), HV_TEXT ("Enemy ground units stand between it and the stock.") },
};

const HvName hv_phase_names[HV_PHASE_COUNT] = {
  { "preparation", HV_TEXT ("Preparation"), HV_TEXT ("The first columns have yet to leave.") },
  { "approach", HV_TEXT ("Approach"), HV_TEXT ("The attackers are making for the river.") },
  { "crossing", HV_TEXT ("River crossing"), HV_TEXT ("Attackers are at the river.") },
  { "bridgehead", HV_TEXT ("Fight for the bridgehead"),
    HV_TEXT ("Attackers are on the north bank, with no supply point there.") },
  { "assault", HV_TEXT ("Assault on the village"),
    HV_TEXT ("The north-bank point stands, and the village is next.") },
  { "consolidation", HV_TEXT ("Consolidation"),
    HV_TEXT ("The village is taken, but the north-bank supply is not in place.") },
  { "ended", HV_TEXT ("Ended"), HV_TEXT ("The battle is over.") },
};

const HvName hv_crossing_state_names[HV_CROSSING_STATE_COUNT] = {
  { "open", HV_TEXT ("Open"), HV_TEXT ("Traffic can cross.") },
  { "flooded", HV_TEXT ("Flooded"), HV_TEXT ("Rain closes every ford.") },
  { "preserved", HV_TEXT ("Open, preserved"),
    HV_TEXT ("The defender’s policy forbids blowing it.") },
  { "last_bridge", HV_TEXT ("Open, last bridge"),
    HV_TEXT ("The cautious policy spares the only bridge that stands.") },
  { "no_charges", HV_TEXT ("Open, no charges left"),
    HV_TEXT ("The defender has no demolition allocation.") },
  { "deciding", HV_TEXT ("Demolition pending"),
    HV_TEXT ("A threat is in view, and the decision is running.") },
  { "friendly_traffic", HV_TEXT ("Demolition held"),
    HV_TEXT ("Defenders are on the bridge or too near it.") },
  { "temporary", HV_TEXT ("Temporary deck"),
    HV_TEXT ("Slow to cross, and beyond the reach of demolition.") },
  { "fallen", HV_TEXT ("Fallen"), HV_TEXT ("Closed, with no work begun.") },
  { "building", HV_TEXT ("Temporary deck being laid"),
    HV_TEXT ("Work goes on while supported and undisturbed.") },
  { "restoring", HV_TEXT ("Being restored"),
    HV_TEXT ("Work goes on while supported and undisturbed.") },
  { "work_paused", HV_TEXT ("Work paused"),
    HV_TEXT ("Support has gone, or the enemy is too near. Progress is kept.") },
};

const HvName hv_village_state_names[HV_VILLAGE_STATE_COUNT] = {
  { "empty", HV_TEXT ("Unoccupied"), HV_TEXT ("Neither side has a ready unit in the village.") },
  { "defended", HV_TEXT ("Defended"),
    HV_TEXT ("Only defenders are there, so any partial capture drains away.") },
  { "contested", HV_TEXT ("Contested"),
    HV_TEXT ("Both sides are there, so capture stands still.") },
  { "armour_only", HV_TEXT ("Armour only"),
    HV_TEXT ("Vehicles cannot take it without ready infantry.") },
  { "falling", HV_TEXT ("Being captured"), HV_TEXT ("Ready infantry holds it unopposed.") },
  { "captured", HV_TEXT ("Captured"), HV_TEXT ("Capture has reached 100%.") },
};

const HvName hv_task_names[HV_TASK_COUNT] = {
  { "hold", HV_TEXT ("Hold position"), NULL },
  { "reserve", HV_TEXT ("Wait in reserve"), NULL },
  { "cross", HV_TEXT ("Cross the river"), NULL },
  { "support_work", HV_TEXT ("Support the engineers"), NULL },
  { "bridgehead", HV_TEXT ("Secure the bridgehead"), NULL },
  { "objective", HV_TEXT ("Move on the village"), NULL },
  { "load", HV_TEXT ("Load"), NULL },
  { "deliver", HV_TEXT ("Deliver"), NULL },
  { "unload", HV_TEXT ("Unload"), NULL },
  { "return", HV_TEXT ("Return"), NULL },
  { "sortie", HV_TEXT ("Fly a sortie"), NULL },
  { "service", HV_TEXT ("Refuel and rearm"), NULL },
  { "position", HV_TEXT ("Take up a position"), NULL },
};

const HvName hv_store_names[HV_STORE_COUNT] = {
  { "rail", HV_TEXT ("Rail reserve"), NULL },
  { "depot", HV_TEXT ("Rear depot"), NULL },
  { "forward", HV_TEXT ("Forward point"), NULL },
  { "north", HV_TEXT ("North-bank point"), NULL },
};

const HvName hv_work_names[HV_WORK_RESTORATION + 1] = {
  { "none", HV_TEXT ("No work"), NULL },
  { "temporary", HV_TEXT ("Temporary deck"), NULL },
  { "restoration", HV_TEXT ("Restoration"), NULL },
};

const HvName hv_weapon_names[HV_WEAPON_MISSILE + 1] = {
  { "none", HV_TEXT ("Unarmed"), NULL },
  { "direct", HV_TEXT ("Direct fire"), NULL },
  { "shell", HV_TEXT ("Shell"), NULL },
  { "missile", HV_TEXT ("Guided missile"), NULL },
};
