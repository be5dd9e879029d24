#include "formats/opposition-file.h"

#include "formats/params-file.h"

static void
put_choices (HvJsonWriter *writer, const char *name, HvKey key, guint set)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  for (int32_t choice = 0; set >> choice != 0; choice++)
    if ((set >> choice & 1) != 0)
      hv_json_put_value (writer, NULL, key, choice);
  hv_json_end (writer);
}

void
hv_opposition_write (HvJsonWriter *writer, const HvOpposition *self, HvSide side)
{
  hv_json_begin_object (writer, "opposition", HV_JSON_FLAT);
  put_choices (writer, "strategies", hv_opposition_strategy_key (side), self->strategies);
  put_choices (writer, "weathers", HV_KEY (general.weather), self->weathers);
  hv_json_put_string (writer, "score", hv_scoring_names[self->scoring].key);
  hv_json_end (writer);
}

static guint
read_choices (HvJson *list, HvKey key)
{
  const HvKeyInfo info = hv_key_info (key);
  guint set = 0;
  int32_t choice;

  for (guint i = 0, count = hv_json_list (list, 0, info.max + 1); i < count; i++)
    if (hv_json_value (&list->items[i], &info, &choice))
      set |= 1U << choice;
  return set;
}

HvOpposition
hv_opposition_read (HvJson *parent, HvSide side)
{
  HvJson *object = hv_json_required (parent, "opposition");
  HvOpposition opposition = { 0 };
  int32_t scoring = HV_SCORING_MEAN;

  opposition.strategies =
      read_choices (hv_json_required (object, "strategies"), hv_opposition_strategy_key (side));
  opposition.weathers =
      read_choices (hv_json_required (object, "weathers"), HV_KEY (general.weather));
  hv_json_choice (hv_json_required (object, "score"), hv_scoring_names, HV_SCORING_COUNT, &scoring);
  opposition.scoring = scoring;
  return opposition;
}
