/* What the files of this rule share. */
#pragma once

#include "engine/options/forts/forts.h"
#include "engine/options/forts/inspect.h"
#include "engine/systems/systems.h"

/* Steps between looks at the forts and the engineers. */
#define HV_FORT_PERIOD (HV_STEPS_PER_SECOND / 2)

static inline HvSideForts *
hv_forts_of (const HvBattle *battle, int side)
{
  return &battle->world->options.forts.sides[side];
}

static inline int32_t
hv_fort_number (int side, int32_t index)
{
  return side * HV_FORTS_PER_SIDE + index;
}

/* One past the number of the side's last fort, standing or razed. */
static inline int32_t
hv_forts_end (const HvBattle *battle, int side)
{
  return hv_fort_number (side, hv_forts_of (battle, side)->count);
}

static inline HvSide
hv_fort_side (int32_t number)
{
  return (HvSide) (number / HV_FORTS_PER_SIDE);
}

static inline bool
hv_fort_exists (const HvBattle *battle, int32_t number)
{
  return number >= 0 && number < HV_FORT_NUMBERS
         && number < hv_forts_end (battle, hv_fort_side (number));
}

static inline HvFort *
hv_fort (const HvBattle *battle, int32_t number)
{
  return &hv_forts_of (battle, hv_fort_side (number))->forts[number % HV_FORTS_PER_SIDE];
}

static inline bool
hv_fort_contains (const HvFort *fort, HvPoint at)
{
  return hv_within (fort->at, at, HV_FORT_RADIUS);
}

/* The enemy learns of the fort as it now is. */
static inline void
hv_fort_reveal (HvFort *fort)
{
  fort->is_found = true;
  fort->seen_level = fort->level;
}

/* forts.c: how many of the map's forts a side starts with, and each as it starts. */
int32_t hv_map_fort_count (const HvSetup *setup, int side);
HvFort hv_map_fort (const HvSetup *setup, int side, int32_t index);

/* Whether its enemy can see any of its holders. */
bool hv_fort_holds_contact (const HvBattle *battle, int32_t number);

/* An event about a fort, at its present level, for the caller to fill in and send. */
HvEvent hv_fort_event (const HvBattle *battle, HvEventKind kind, int32_t number, const HvUnit *unit,
                       const HvUnit *other);

/* faces.c: whether a place is outside the fort, and before its face. */
bool hv_fort_faces (const HvFort *fort, HvPoint place);

/* The side's strongest fort round a place, which may be a razed one; or HV_NONE. */
int32_t hv_strongest_fort_at (const HvBattle *battle, int side, HvPoint at);

/* The level of the strongest fort that the unit holds and that faces a place; 0 if none. */
int32_t hv_fort_level_toward (const HvBattle *battle, const HvUnit *unit, HvPoint place);

int32_t hv_shelter_of_level (int32_t level);
int32_t hv_boost_of_level (int32_t level);

/* guns.c: a fort's own shot, which is decided before any lands. */
typedef struct
{
  HvUnit *holder, *target;
  int32_t fort;
  int32_t chance, roll;
  int32_t damage; /* if it hits */
} HvFortShot;

/* False if the fort, manned by `holder`, has no shot to take. */
bool hv_fort_shoot (HvBattle *battle, int32_t number, HvUnit *holder, HvFortShot *shot);
void hv_fort_shot_land (HvBattle *battle, const HvFortShot *shot);

/* building.c */
HvBuildState hv_build_state (const HvBattle *battle, const HvUnit *engineer);
int32_t hv_building_chance (const HvBattle *battle, const HvUnit *engineer);
void hv_try_to_build (HvBattle *battle, HvUnit *engineer);

/* reduction.c: the enemy fort within `reach` that an engineer would go for, or HV_NONE. */
int32_t hv_fort_to_reduce (const HvBattle *battle, const HvUnit *engineer, int32_t reach);
int32_t hv_reduction_chance (int32_t level, int32_t assaults);

/* `holder` mans the fort, or is NULL. */
void hv_try_to_reduce (HvBattle *battle, HvUnit *engineer, int32_t number, HvUnit *holder);

/* engineers.c: the steps of work that one try takes; 0 for a kind that makes none. */
int32_t hv_fieldwork_spell (HvFieldworkKind kind);

/* `holders` has, by number, whoever mans each fort, or NULL. */
void hv_engineers_update (HvBattle *battle, HvUnit *const holders[HV_FORT_NUMBERS]);
