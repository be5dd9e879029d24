#include "mapping/problems-private.h"

static void
clear_problem (gpointer problem)
{
  g_free (((HvProblem *) problem)->text);
}

static GArray *
new_problems (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (HvProblem));

  g_array_set_clear_func (problems, clear_problem);
  return problems;
}

gboolean
hv_audit_has_blamed (const HvAudit *self, HvFeature feature)
{
  for (guint i = 0; i < self->problems->len; i++)
    if (hv_feature_equal (g_array_index (self->problems, HvProblem, i).feature, feature))
      return TRUE;
  return FALSE;
}

void
hv_audit_blame_at (HvAudit *self, HvFeature feature, HvPoint at, const char *sentence,
                   const char *detail)
{
  if (hv_audit_has_blamed (self, feature))
    return;

  HvProblem problem = { feature, hv_map_clamp (self->map, at), NULL };
  g_autofree char *name = hv_feature_describe (self->spec, feature);
  g_autofree char *place = hv_place_describe (problem.at);

  problem.text = g_strdup_printf (sentence, name, place, detail);
  g_array_append_val (self->problems, problem);
}

void
hv_audit_blame (HvAudit *self, HvFeature feature, const char *sentence)
{
  hv_audit_blame_at (self, feature, hv_feature_get_place (self->spec, feature), sentence, NULL);
}

void
hv_audit_blame_with (HvAudit *self, HvFeature feature, const char *sentence, HvFeature other)
{
  g_autofree char *name = hv_feature_describe (self->spec, other);

  hv_audit_blame_at (self, feature, hv_feature_get_place (self->spec, feature), sentence, name);
}

void
hv_audit_lack (HvAudit *self, HvPoint at, const char *sentence)
{
  HvProblem problem = { { HV_FEATURE_NONE, 0, 0, 0 }, at, g_strdup (sentence) };

  g_array_append_val (self->problems, problem);
}

/* A misplaced post is the cause of nothing else. */
static gboolean
has_only_posts_wrong (const HvAudit *self)
{
  for (guint i = 0; i < self->problems->len; i++)
    if (g_array_index (self->problems, HvProblem, i).feature.kind != HV_FEATURE_POST)
      return FALSE;
  return TRUE;
}

/* A check runs only if what it builds on is sound, so that one mistake is not told many times. */
static void
audit_banks (HvAudit *self)
{
  hv_audit_junctions (self);
  hv_audit_crossings (self);
  hv_audit_roads (self);

  gboolean are_ways_sound = self->problems->len == 0;

  hv_audit_places (self);
  if (!are_ways_sound)
    return;
  hv_audit_network (self);
  hv_audit_reach (self);
  if (has_only_posts_wrong (self))
    hv_audit_routes (self);
}

GArray *
hv_map_find_problems (const HvMap *map)
{
  g_autoptr (HvExpanses) on_foot = hv_expanses_new (map, hv_gait_radius (HV_ON_FOOT));
  g_autoptr (HvExpanses) on_wheels = hv_expanses_new (map, hv_gait_radius (HV_ON_WHEELS));
  HvAudit audit = {
    .map = map,
    .spec = &map->spec,
    .expanses = { on_foot, on_wheels },
    .problems = new_problems (),
  };

  hv_audit_river (&audit);
  if (audit.problems->len == 0)
    audit_banks (&audit);
  return audit.problems;
}

GArray *
hv_map_find_warnings (const HvMap *map, const HvParams *params)
{
  HvAudit audit = { .map = map, .spec = &map->spec, .problems = new_problems () };

  hv_audit_forts (&audit, params);
  return audit.problems;
}
