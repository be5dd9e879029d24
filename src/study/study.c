#include "config.h"

#include "study/kind.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

struct HvStudy
{
  atomic_int references;
  HvStudyKind kind;
  HvStudyStatus status;
  HvScenario *scenario;
  HvStudySettings settings;
  HvShard shard; /* its count is 0 in a whole study */
  char *title, *question, *conclusion;
  char *engine_version;
  double elapsed_s;
  GPtrArray *arms;
  HvKey *varied_keys;
  guint varied_count;
  gpointer design;
  GDestroyNotify clear_design;
  gpointer findings;
  GDestroyNotify free_findings;
};

G_DEFINE_BOXED_TYPE (HvStudy, hv_study, hv_study_ref, hv_study_unref)

static const HvStudyClass *const classes[HV_STUDY_KIND_COUNT] = {
  [HV_STUDY_BATCH] = &hv_batch_class,           [HV_STUDY_BALANCE] = &hv_balance_class,
  [HV_STUDY_COMPARISON] = &hv_comparison_class, [HV_STUDY_OPTIMISER] = &hv_optimiser_class,
  [HV_STUDY_SWEEP] = &hv_sweep_class,           [HV_STUDY_TURNING_POINTS] = &hv_turning_class,
  [HV_STUDY_RANKING] = &hv_ranking_class,
};

HvName
hv_study_kind_name (HvStudyKind kind)
{
  return classes[kind]->name;
}

HvName
hv_study_status_name (HvStudyStatus status)
{
  static const HvName names[HV_STUDY_STATUS_COUNT] = {
    [HV_STUDY_PARTIAL] = { "partial", N_ ("Partial") },
    [HV_STUDY_COMPLETE] = { "complete", N_ ("Complete") },
    [HV_STUDY_STABLE] = { "stable", N_ ("Stable") },
    [HV_STUDY_INCONCLUSIVE] = { "inconclusive", N_ ("Inconclusive") },
  };

  return names[status];
}

HvStudy *
hv_study_begin (HvStudyKind kind, HvScenario *scenario, const HvStudySettings *settings)
{
  g_return_val_if_fail (settings->runs >= 1 && settings->runs <= HV_MAX_RUNS, NULL);

  HvStudy *self = g_new0 (HvStudy, 1);

  atomic_init (&self->references, 1);
  self->kind = kind;
  self->scenario = hv_scenario_ref (scenario);
  self->settings = *settings;
  self->arms = g_ptr_array_new_with_free_func ((GDestroyNotify) hv_arm_free);
  hv_study_set_text (self, (HvStudyText){ NULL });
  hv_study_set_engine_version (self, HV_ENGINE_VERSION);
  return self;
}

HvStudy *
hv_study_begin_like (const HvStudy *self)
{
  HvStudySettings settings = self->settings;

  if (self->shard.count > 0)
    settings.runs = self->shard.whole_runs;

  HvStudy *copy = hv_study_begin (self->kind, self->scenario, &settings);

  hv_study_set_text (copy, hv_study_get_text (self));
  hv_study_set_engine_version (copy, self->engine_version);
  hv_study_set_varied_keys (copy, self->varied_keys, self->varied_count);
  if (self->design != NULL)
    hv_study_set_design (copy, g_atomic_rc_box_acquire (self->design), self->clear_design);
  copy->elapsed_s = self->elapsed_s;
  return copy;
}

HvStudy *
hv_study_copy (const HvStudy *self)
{
  HvStudy *copy = hv_study_begin_like (self);

  if (self->shard.count > 0)
    hv_study_set_shard (copy, self->shard.index, self->shard.count);
  for (guint arm = 0; arm < self->arms->len; arm++)
    hv_study_add_arm (copy, hv_arm_copy (self->arms->pdata[arm]));
  return copy;
}

void
hv_study_set_status (HvStudy *self, HvStudyStatus status)
{
  self->status = status;
}

HvStudy *
hv_study_seal (HvStudy *self)
{
  self->status = classes[self->kind]->judge (self);
  return self;
}

HvStudy *
hv_study_ref (HvStudy *self)
{
  atomic_fetch_add (&self->references, 1);
  return self;
}

void
hv_study_unref (HvStudy *self)
{
  if (atomic_fetch_sub (&self->references, 1) > 1)
    return;

  hv_study_set_findings (self, NULL, NULL);
  hv_study_set_design (self, NULL, NULL);
  g_free (self->varied_keys);
  g_ptr_array_unref (self->arms);
  hv_scenario_unref (self->scenario);
  g_free (self->title);
  g_free (self->question);
  g_free (self->conclusion);
  g_free (self->engine_version);
  g_free (self);
}

static gsize
first_run_of (const HvShard *shard, guint index)
{
  return (gsize) ((guint64) shard->whole_runs * index / shard->count);
}

void
hv_study_set_shard (HvStudy *self, guint index, guint count)
{
  g_return_if_fail (index < count && self->shard.count == 0);

  self->shard = (HvShard){ index, count, self->settings.runs };
  self->settings.runs = first_run_of (&self->shard, index + 1) - first_run_of (&self->shard, index);
  for (guint arm = 0; arm < self->arms->len; arm++)
    hv_arm_set_first_run (self->arms->pdata[arm], first_run_of (&self->shard, index));
}

const HvShard *
hv_study_get_shard (const HvStudy *self)
{
  return self->shard.count > 0 ? &self->shard : NULL;
}

guint
hv_study_add_arm (HvStudy *self, HvArm *arm)
{
  if (self->shard.count > 0)
    hv_arm_set_first_run (arm, first_run_of (&self->shard, self->shard.index));
  g_ptr_array_add (self->arms, arm);
  return self->arms->len - 1;
}

HvArm *
hv_study_edit_arm (HvStudy *self, guint arm)
{
  g_return_val_if_fail (arm < self->arms->len, NULL);

  return self->arms->pdata[arm];
}

static void
replace_text (char **place, const char *text)
{
  char *copy = g_strdup (text != NULL ? text : "");

  g_free (*place);
  *place = copy;
}

void
hv_study_set_text (HvStudy *self, HvStudyText text)
{
  replace_text (&self->title, text.title);
  replace_text (&self->question, text.question);
  replace_text (&self->conclusion, text.conclusion);
}

void
hv_study_set_engine_version (HvStudy *self, const char *version)
{
  replace_text (&self->engine_version, version);
}

void
hv_study_set_elapsed_s (HvStudy *self, double elapsed_s)
{
  self->elapsed_s = elapsed_s;
}

void
hv_study_set_varied_keys (HvStudy *self, const HvKey *keys, guint count)
{
  g_free (self->varied_keys);
  self->varied_keys = g_memdup2 (keys, count * sizeof *keys);
  self->varied_count = count;
}

const HvKey *
hv_study_get_varied_keys (const HvStudy *self, guint *count)
{
  *count = self->varied_count;
  return self->varied_keys;
}

void
hv_study_set_design (HvStudy *self, gpointer design, GDestroyNotify clear)
{
  if (self->design != NULL)
    g_atomic_rc_box_release_full (self->design, self->clear_design);
  self->design = design;
  self->clear_design = clear;
}

gconstpointer
hv_study_get_design (const HvStudy *self)
{
  return self->design;
}

void
hv_study_set_findings (HvStudy *self, gpointer findings, GDestroyNotify free_findings)
{
  if (self->findings != NULL)
    self->free_findings (self->findings);
  self->findings = findings;
  self->free_findings = free_findings;
}

gconstpointer
hv_study_get_findings (const HvStudy *self)
{
  return self->findings;
}

const HvStudyClass *
hv_study_get_class (const HvStudy *self)
{
  return classes[self->kind];
}

HvStudyKind
hv_study_get_kind (const HvStudy *self)
{
  return self->kind;
}

HvStudyStatus
hv_study_get_status (const HvStudy *self)
{
  return self->status;
}

const HvStudySettings *
hv_study_get_settings (const HvStudy *self)
{
  return &self->settings;
}

HvStudyText
hv_study_get_text (const HvStudy *self)
{
  return (HvStudyText){ self->title, self->question, self->conclusion };
}

HvScenario *
hv_study_get_scenario (const HvStudy *self)
{
  return self->scenario;
}

guint
hv_study_count_arms (const HvStudy *self)
{
  return self->arms->len;
}

HvScenario *
hv_study_get_arm_scenario (const HvStudy *self, guint arm)
{
  return hv_arm_get_scenario (hv_study_get_arm (self, arm));
}

const HvArm *
hv_study_get_arm (const HvStudy *self, guint arm)
{
  g_return_val_if_fail (arm < self->arms->len, NULL);

  return self->arms->pdata[arm];
}

gsize
hv_study_count_battles (const HvStudy *self)
{
  gsize battles = 0;

  for (guint arm = 0; arm < self->arms->len; arm++)
    battles += hv_arm_count_runs (self->arms->pdata[arm]);
  return battles;
}

gsize
hv_study_count_planned (const HvStudy *self)
{
  return classes[self->kind]->count_planned (self);
}

gsize
hv_study_count_full_arms (const HvStudy *self)
{
  return self->arms->len * self->settings.runs;
}

double
hv_study_get_elapsed_s (const HvStudy *self)
{
  return self->elapsed_s;
}

const char *
hv_study_get_engine_version (const HvStudy *self)
{
  return self->engine_version;
}

gboolean
hv_study_is_replayable (const HvStudy *self)
{
  return g_str_equal (self->engine_version, HV_ENGINE_VERSION);
}

HvStudyStatus
hv_study_status_after (const HvStudySettings *settings, gsize runs, gboolean is_sure)
{
  if (settings->stops_early && is_sure)
    return HV_STUDY_STABLE;
  if (runs < settings->runs)
    return HV_STUDY_PARTIAL;
  return settings->stops_early ? HV_STUDY_INCONCLUSIVE : HV_STUDY_COMPLETE;
}

gboolean
hv_status_is_sequential (const HvStudySettings *settings, HvStudyStatus status)
{
  return settings->is_anytime || status != HV_STUDY_COMPLETE;
}

gboolean
hv_study_is_sequential (const HvStudy *self)
{
  return hv_status_is_sequential (&self->settings, self->status);
}

HvStudy *
hv_study_with_text (const HvStudy *self, HvStudyText text)
{
  HvStudy *copy = hv_study_copy (self);

  hv_study_set_text (copy, text);
  return hv_study_seal (copy);
}

gboolean
hv_study_can_extend (const HvStudy *self)
{
  return classes[self->kind]->is_fixed_size && self->shard.count == 0;
}

HvStudy *
hv_study_extend (const HvStudy *self, gsize runs)
{
  g_return_val_if_fail (hv_study_can_extend (self), NULL);
  g_return_val_if_fail (runs >= 1 && runs <= HV_MAX_RUNS, NULL);

  HvStudy *copy = hv_study_copy (self);

  if (runs != self->settings.runs || self->status == HV_STUDY_STABLE)
    {
      copy->settings.runs = runs;
      copy->settings.stops_early = FALSE;
      copy->settings.is_anytime = TRUE;
    }
  return hv_study_seal (copy);
}
