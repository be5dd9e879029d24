#include "config.h"

#include "briefing/spot.h"

#include <glib/gi18n-lib.h>

#include "briefing/rules.h"

static void
add_holders (HvSheet *sheet, const HvSetup *setup, HvFeature post)
{
  HvPostHolders holders = hv_post_holders (&hv_setup_map (setup)->spec, hv_setup_params (setup),
                                           post.side, (HvPostNumber){ post.group, post.index });
  HvRow *row = hv_sheet_add_row (sheet, 1, _ ("Held by"),
                                 _ ("Units take the posts of their kind in order."));

  if (holders.count == 0)
    {
      hv_figure_printf (row->cells, "%s", _ ("Nobody"));
      row->note = _ ("A spare post, which a larger force would use.");
    }
  else if (holders.count == 1)
    hv_figure_printf (row->cells, "%s", _ (hv_unit_types[holders.type].name.label));
  else
    {
      hv_figure_printf (row->cells, ngettext ("%d unit", "%d units", holders.count), holders.count);
      row->note = _ ("There are more units than posts, so the rest park beside it.");
    }
}

static void
add_supply (HvSheet *sheet, HvSupplyState supply)
{
  HvFigure *figure =
      hv_sheet_add_figure (sheet, _ ("Supply"), _ (hv_supply_state_names[supply].help));

  hv_figure_printf (figure, "%s", _ (hv_supply_state_names[supply].label));
  figure->mark = supply == HV_SUPPLY_CONNECTED ? HV_MARK_GOOD : HV_MARK_LOW;
}

static void
add_landmark (HvSheet *sheet, const char *name, bool is_seen, bool is_reached)
{
  static const char *const words[2][2] = {
    { N_ ("Out of sight"), N_ ("In reach, unseen") },
    { N_ ("In sight"), N_ ("In sight and reach") },
  };
  HvFigure *figure = hv_sheet_add_figure (
      sheet, name, _ ("Whether it could see an enemy there, and fire on one that its side sees."));

  hv_figure_printf (figure, "%s", _ (words[is_seen][is_reached]));
  figure->is_faint = !is_seen && !is_reached;
}

static void
add_rules (HvSheet *sheet, const HvSetup *setup, HvPoint at)
{
  HvBattle *start = hv_battle_new (setup, HV_BATTLE_REFERENCE);

  if (start == NULL)
    return;
  hv_brief_add_ground (
      sheet, &(HvOutlook){ .setup = setup, .world = hv_battle_world (start), .viewer = HV_NONE },
      at);
  hv_battle_free (start);
}

HvSheet *
hv_spot_sheet_new (const HvSetup *setup, HvFeature feature, const HvSurvey *survey)
{
  const HvMapSpec *spec = &hv_setup_map (setup)->spec;
  HvSheet *sheet = hv_sheet_new ();

  hv_sheet_add_section (sheet, _ ("From This Spot"));
  if (feature.kind == HV_FEATURE_POST && feature.group != HV_POSTS_ENTRY)
    add_holders (sheet, setup, feature);
  if (survey->supply != HV_SUPPLY_NOT_NEEDED)
    add_supply (sheet, survey->supply);
  hv_figure_printf (
      hv_sheet_add_figure (sheet, _ ("Ground"), _ ("Its cover, and its height above the river.")),
      _ ("%s, %d u high"), _ (hv_ground_names[survey->ground].label),
      hv_whole_units (survey->height));
  add_landmark (sheet, C_ ("on a map", "Objective"), survey->sees_objective,
                survey->reaches_objective);
  for (int32_t i = 0; i < spec->crossing_count; i++)
    if ((survey->seen_crossings | survey->reached_crossings) >> i & 1)
      add_landmark (sheet, spec->crossings[i].name, survey->seen_crossings >> i & 1,
                    survey->reached_crossings >> i & 1);
  add_rules (sheet, setup, hv_feature_get_place (spec, feature));
  return sheet;
}
