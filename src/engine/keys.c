/* The keys that name parameters and unit overrides, and what each allows. */
#include "engine/params.h"

#include <string.h>

#define SIDE_KEY_COUNT ((int) (sizeof (HvSideParams) / sizeof (int32_t)))
#define TABLE_KEY_COUNT (HV_UNIT_TYPE_COUNT * HV_STAT_COUNT)
#define FIRST_SIDE_KEY HV_KEY (side)

static const HvKeyInfo general_keys[] = {
#define HV_GENERAL(name, fallback, min, max, step, decimals, choices, topic, unit, label, help)    \
  { #name, label, help, unit,    topic,   decimals, fallback,                                      \
    min,   max,   step, choices, HV_NONE, HV_NONE,  HV_NONE },
#define HV_PER_SIDE(...)
#include "engine/params.def"
#undef HV_GENERAL
#undef HV_PER_SIDE
};

static const HvKeyInfo side_keys[][HV_SIDE_COUNT] = {
#define HV_GENERAL(...)
#define HV_PER_SIDE(name, attacker, defender, min, max, step, attacks, defences, topic, unit,      \
                    label, help)                                                                   \
  { { #name, label, help, unit, topic, 0, attacker, min, max, step, attacks, HV_ATTACKER, HV_NONE, \
      HV_NONE },                                                                                   \
    { #name, label, help, unit, topic, 0, defender, min, max, step, defences, HV_DEFENDER,         \
      HV_NONE, HV_NONE } },
#include "engine/params.def"
#undef HV_GENERAL
#undef HV_PER_SIDE
};

static const HvKeyInfo stat_keys[] = {
#define HV_STAT(name, min, max, traits, unit, label, help)                                         \
  { #name, label, help, unit, HV_TOPIC_UNITS, 3,       HV_UNSET,                                   \
    min,   max,   1,    NULL, HV_NONE,        HV_NONE, HV_NONE },
#include "engine/unit-stats.def"
#undef HV_STAT
};

HvKeyInfo
hv_stat_info (int stat)
{
  HvKeyInfo info = stat_keys[stat];

  info.stat = stat;
  if ((size_t) stat * sizeof (int32_t) == offsetof (HvUnitStats, ammo))
    info.step = HV_MILLI; /* shots are whole */
  return info;
}

HvKeyInfo
hv_key_info (HvKey key)
{
  if (key < FIRST_SIDE_KEY)
    return general_keys[key];
  if (key < HV_PARAM_KEY_COUNT)
    return side_keys[(key - FIRST_SIDE_KEY) % SIDE_KEY_COUNT]
                    [(key - FIRST_SIDE_KEY) / SIDE_KEY_COUNT];

  int override = key - HV_PARAM_KEY_COUNT;
  HvKeyInfo info = hv_stat_info (override % HV_STAT_COUNT);

  info.side = override / TABLE_KEY_COUNT - 1;
  info.unit_type = override % TABLE_KEY_COUNT / HV_STAT_COUNT;
  return info;
}

HvKey
hv_key_for_stat (int side, HvUnitType type, int stat)
{
  return HV_PARAM_KEY_COUNT + (side + 1) * TABLE_KEY_COUNT + (int) type * HV_STAT_COUNT + stat;
}

bool
hv_key_exists (HvKey key)
{
  if (key < 0 || key >= HV_KEY_COUNT)
    return false;

  HvKeyInfo info = hv_key_info (key);
  return info.stat == HV_NONE || hv_stat_applies (info.unit_type, info.stat);
}

static void
append_part (char *name, const char *part)
{
  size_t length = strlen (name);

  if (length > 0)
    name[length++] = '.';
  memcpy (name + length, part, strlen (part) + 1);
}

const char *
hv_key_name (HvKey key, char name[HV_KEY_NAME_SIZE])
{
  HvKeyInfo info = hv_key_info (key);

  name[0] = '\0';
  if (info.side != HV_NONE)
    append_part (name, hv_side_names[info.side].key);
  if (info.stat != HV_NONE)
    {
      append_part (name, "units");
      append_part (name, hv_unit_types[info.unit_type].name.key);
    }
  if (name[0] == '\0')
    append_part (name, "general");
  append_part (name, info.name);
  return name;
}

HvKey
hv_key_find (const char *name)
{
  char candidate[HV_KEY_NAME_SIZE];

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_key_exists (key) && strcmp (hv_key_name (key, candidate), name) == 0)
      return key;
  return HV_NONE;
}

HvKey
hv_key_opposite (HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  int stride = info.stat == HV_NONE ? SIDE_KEY_COUNT : TABLE_KEY_COUNT;

  if (info.side == HV_NONE)
    return HV_NONE;
  return info.side == HV_ATTACKER ? key + stride : key - stride;
}

bool
hv_key_allows (HvKey key, int64_t value)
{
  HvKeyInfo info = hv_key_info (key);

  if (value == HV_UNSET)
    return info.stat != HV_NONE;
  return value >= info.min && value <= info.max && (value - info.min) % info.step == 0;
}
