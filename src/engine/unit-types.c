#include "engine/unit-types.h"

#include <string.h>

#define ARMOURED                                                                                   \
  (HV_TRAIT_COMBAT | HV_TRAIT_MOBILE | HV_TRAIT_VEHICLE | HV_TRAIT_FUEL | HV_TRAIT_WRECK)
#define EMPLACED (HV_TRAIT_COMBAT | HV_TRAIT_WRECK)
#define AIRBORNE (HV_TRAIT_AIR | HV_TRAIT_FUEL)
#define HAULIER (HV_TRAIT_MOBILE | HV_TRAIT_VEHICLE | HV_TRAIT_CARGO | HV_TRAIT_WRECK)

#define TYPE(key, label, plural, traits, armour, weapon)                                           \
  {                                                                                                \
    { key, label, NULL }, plural, traits, HV_ARMOUR_##armour, HV_WEAPON_##weapon                   \
  }

const HvUnitTypeInfo hv_unit_types[HV_UNIT_TYPE_COUNT] = {
  TYPE ("infantry", HV_TEXT ("Infantry squad"), HV_TEXT ("Infantry"),
        HV_TRAIT_COMBAT | HV_TRAIT_MOBILE, SOFT, DIRECT),
  TYPE ("tank", HV_TEXT ("Tank"), HV_TEXT ("Tanks"), ARMOURED, HARD, DIRECT),
  TYPE ("ifv", HV_TEXT ("IFV"), HV_TEXT ("IFVs"), ARMOURED, HARD, DIRECT),
  TYPE ("artillery", HV_TEXT ("Gun"), HV_TEXT ("Artillery"), EMPLACED, SOFT, SHELL),
  TYPE ("bunker", HV_TEXT ("Bunker"), HV_TEXT ("Bunkers"), HV_TRAIT_COMBAT, FORTIFIED, DIRECT),
  TYPE ("drone", HV_TEXT ("Drone"), HV_TEXT ("Drones"), AIRBORNE, AIR, NONE),
  TYPE ("aircraft", HV_TEXT ("Strike aircraft"), HV_TEXT ("Aircraft"), AIRBORNE | HV_TRAIT_COMBAT,
        AIR, DIRECT),
  TYPE ("launcher", HV_TEXT ("Missile launcher"), HV_TEXT ("Missile launchers"), EMPLACED, SOFT,
        MISSILE),
  TYPE ("anti_air", HV_TEXT ("Anti-air unit"), HV_TEXT ("Anti-air"), EMPLACED, SOFT, DIRECT),
  TYPE ("truck", HV_TEXT ("Supply truck"), HV_TEXT ("Supply trucks"), HAULIER, SOFT, NONE),
  TYPE ("convoy_truck", HV_TEXT ("Convoy truck"), HV_TEXT ("Convoy trucks"), HAULIER, SOFT, NONE),
  TYPE ("railhead", HV_TEXT ("Railhead"), HV_TEXT ("Railheads"), HV_TRAIT_STRUCTURE, FORTIFIED,
        NONE),
  TYPE ("depot", HV_TEXT ("Rear depot"), HV_TEXT ("Rear depots"), HV_TRAIT_STRUCTURE, FORTIFIED,
        NONE),
  TYPE ("forward_point", HV_TEXT ("Forward point"), HV_TEXT ("Forward points"), HV_TRAIT_STRUCTURE,
        FORTIFIED, NONE),
  TYPE ("headquarters", HV_TEXT ("Headquarters"), HV_TEXT ("Headquarters"), HV_TRAIT_STRUCTURE,
        FORTIFIED, NONE),
  TYPE ("engineer", HV_TEXT ("Engineer squad"), HV_TEXT ("Engineers"),
        HV_TRAIT_COMBAT | HV_TRAIT_MOBILE, SOFT, DIRECT),
};

static const uint32_t stat_traits[HV_STAT_COUNT] = {
#define HV_STAT(name, min, max, traits, ...) traits,
#include "engine/unit-stats.def"
#undef HV_STAT
};

bool
hv_stat_applies (HvUnitType type, int stat)
{
  return stat_traits[stat] == 0 || (hv_unit_types[type].traits & stat_traits[stat]) != 0;
}

int32_t
hv_stats_get (const HvUnitStats *stats, int stat)
{
  int32_t value;

  memcpy (&value, (const char *) stats + (size_t) stat * sizeof value, sizeof value);
  return value;
}

void
hv_stats_set (HvUnitStats *stats, int stat, int32_t value)
{
  memcpy ((char *) stats + (size_t) stat * sizeof value, &value, sizeof value);
}
