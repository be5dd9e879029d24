#include "app/model/odds-calculator.h"

#include "app/model/object.h"
#include "formats/odds-file.h"
#include "formats/shipped.h"

#define MOST_UNDOS 200
#define SETTING "odds-battle"

/* Every step since an opening shares one, so a save is known to them all. */
typedef struct
{
  GFile *file;
  char *name;
  HvOddsDocument *saved; /* may be NULL */
} Origin;

typedef struct
{
  HvOddsSetup setup;
  Origin *origin;
} Step;

struct _HvOddsCalculator
{
  GObject parent_instance;

  GPtrArray *steps;
  guint at;
  gconstpointer field; /* that made the step, while it may still be amended */
  HvOddsBattle battle;
  HvOddsDocument *document;
  HvOddsReckoner *reckoner;
  gboolean is_stopped;
};

G_DEFINE_FINAL_TYPE (HvOddsCalculator, hv_odds_calculator, G_TYPE_OBJECT)

static guint changed_signal, rules_changed_signal;

static void
origin_clear (gpointer data)
{
  Origin *origin = data;

  g_clear_object (&origin->file);
  g_clear_pointer (&origin->name, g_free);
  g_clear_pointer (&origin->saved, hv_odds_document_unref);
}

static void
origin_unref (gpointer origin)
{
  g_rc_box_release_full (origin, origin_clear);
}

static void
origin_set (Origin *origin, GFile *file, HvOddsDocument *saved)
{
  origin_clear (origin);
  g_set_object (&origin->file, file);
  origin->name = g_strdup (hv_odds_document_get_name (saved));
  origin->saved = hv_odds_document_ref (saved);
}

static void
step_free (gpointer step)
{
  origin_unref (((Step *) step)->origin);
  g_free (step);
}

static Step *
present (HvOddsCalculator *self)
{
  return self->steps->pdata[self->at];
}

static gboolean
has_units (const HvOddsBattle *battle, HvOddsSide side)
{
  static const HvOddsArmy nobody;

  return memcmp (battle->armies[side].units, nobody.units, sizeof nobody.units) != 0;
}

static void
publish (HvOddsCalculator *self)
{
  const HvOddsSetup *setup = &present (self)->setup;
  g_autoptr (HvOddsDocument) old = self->document;

  self->battle = hv_odds_setup_get_battle (setup);
  self->document = hv_odds_document_new (&setup->rules, &self->battle, present (self)->origin->name,
                                         setup->seed);

  gboolean is_a_battle =
      has_units (&self->battle, HV_ODDS_ATTACKER) && has_units (&self->battle, HV_ODDS_DEFENDER);
  gboolean is_worth_asking =
      !self->is_stopped && (is_a_battle || !hv_odds_document_check (self->document, NULL));

  if (old != NULL
      && memcmp (hv_odds_document_get_rules (old), &setup->rules, sizeof setup->rules) != 0)
    g_signal_emit (self, rules_changed_signal, 0);
  hv_odds_reckoner_ask (self->reckoner, is_worth_asking ? self->document : NULL, setup->method,
                        setup->runs);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes the origin. */
static void
add_step (HvOddsCalculator *self, const HvOddsSetup *setup, Origin *origin, gconstpointer field)
{
  Step *step = g_new (Step, 1);
  gboolean amends = field != NULL && field == self->field;

  step->setup = *setup;
  step->origin = origin;
  g_ptr_array_set_size (self->steps, (int) MIN (self->at + !amends, self->steps->len));
  if (self->steps->len > MOST_UNDOS)
    g_ptr_array_remove_index (self->steps, 0);
  g_ptr_array_add (self->steps, step);
  self->at = self->steps->len - 1;
  self->field = field;
  publish (self);
}

void
hv_odds_calculator_edit (HvOddsCalculator *self, const HvOddsSetup *setup, gconstpointer field)
{
  if (memcmp (setup, &present (self)->setup, sizeof *setup) != 0)
    add_step (self, setup, g_rc_box_acquire (present (self)->origin), field);
}

void
hv_odds_calculator_swap (HvOddsCalculator *self)
{
  HvOddsSetup setup = present (self)->setup;

  hv_odds_setup_swap (&setup);
  hv_odds_calculator_edit (self, &setup, NULL);
}

void
hv_odds_calculator_clear (HvOddsCalculator *self)
{
  HvOddsSetup setup = present (self)->setup;

  hv_odds_setup_clear (&setup);
  hv_odds_calculator_edit (self, &setup, NULL);
}

void
hv_odds_calculator_set_rules (HvOddsCalculator *self, const HvOddsRuleset *rules)
{
  HvOddsSetup setup = present (self)->setup;

  hv_odds_setup_set_rules (&setup, rules);
  hv_odds_calculator_edit (self, &setup, NULL);
}

gboolean
hv_odds_calculator_can_undo (HvOddsCalculator *self)
{
  return self->at > 0;
}

gboolean
hv_odds_calculator_can_redo (HvOddsCalculator *self)
{
  return self->at + 1 < self->steps->len;
}

static void
go_to (HvOddsCalculator *self, guint at)
{
  self->at = at;
  self->field = NULL;
  publish (self);
}

void
hv_odds_calculator_undo (HvOddsCalculator *self)
{
  if (hv_odds_calculator_can_undo (self))
    go_to (self, self->at - 1);
}

void
hv_odds_calculator_redo (HvOddsCalculator *self)
{
  if (hv_odds_calculator_can_redo (self))
    go_to (self, self->at + 1);
}

static void
start_with (HvOddsCalculator *self, const HvOddsRuleset *rules)
{
  HvOddsSetup setup;

  hv_odds_setup_init (&setup, rules, NULL);
  add_step (self, &setup, g_rc_box_new0 (Origin), NULL);
}

void
hv_odds_calculator_start_afresh (HvOddsCalculator *self)
{
  start_with (self, hv_odds_calculator_get_rules (self));
}

static void
open_battle (HvOddsCalculator *self, HvOddsDocument *document, GFile *file, gboolean is_modified)
{
  Origin *origin = g_rc_box_new0 (Origin);
  HvOddsSetup setup;

  hv_odds_setup_init (&setup, hv_odds_document_get_rules (document),
                      hv_odds_document_get_battle (document));
  setup.seed = hv_odds_document_get_seed (document);

  /* A file may hold what has no effect, and that must not count as a change. */
  HvOddsBattle battle = hv_odds_setup_get_battle (&setup);
  g_autoptr (HvOddsDocument) applied = hv_odds_document_new (
      &setup.rules, &battle, hv_odds_document_get_name (document), setup.seed);

  origin_set (origin, file, applied);
  if (is_modified)
    g_clear_pointer (&origin->saved, hv_odds_document_unref);
  add_step (self, &setup, origin, NULL);
}

void
hv_odds_calculator_open (HvOddsCalculator *self, HvOddsDocument *document, GFile *file)
{
  open_battle (self, document, file, FALSE);
}

void
hv_odds_calculator_recover (HvOddsCalculator *self, HvOddsDocument *document, GFile *file)
{
  open_battle (self, document, file, TRUE);
}

GFile *
hv_odds_calculator_get_file (HvOddsCalculator *self)
{
  return present (self)->origin->file;
}

gboolean
hv_odds_calculator_is_modified (HvOddsCalculator *self)
{
  HvOddsDocument *saved = present (self)->origin->saved;

  if (saved != NULL)
    return !hv_odds_document_equal (saved, self->document);
  return has_units (&self->battle, HV_ODDS_ATTACKER) || has_units (&self->battle, HV_ODDS_DEFENDER);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;

  if (!hv_odds_save_finish (result, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  origin_set (g_task_get_task_data (task), G_FILE (file),
              g_object_get_data (G_OBJECT (task), "document"));
  publish (g_task_get_source_object (task));
  g_task_return_boolean (task, TRUE);
}

static char *
name_after (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  char *name = g_filename_display_name (base);

  if (g_str_has_suffix (name, HV_ODDS_SUFFIX))
    name[strlen (name) - strlen (HV_ODDS_SUFFIX)] = '\0';
  return name;
}

void
hv_odds_calculator_save_async (HvOddsCalculator *self, GFile *file, GAsyncReadyCallback callback,
                               gpointer user_data)
{
  Step *step = present (self);
  gboolean is_same_file = step->origin->file != NULL && g_file_equal (step->origin->file, file);
  g_autofree char *name = is_same_file ? g_strdup (step->origin->name) : name_after (file);
  HvOddsDocument *document =
      hv_odds_document_new (&step->setup.rules, &self->battle, name, step->setup.seed);
  GTask *task = g_task_new (self, NULL, callback, user_data);

  self->field = NULL;
  g_task_set_task_data (task, g_rc_box_acquire (step->origin), origin_unref);
  g_object_set_data_full (G_OBJECT (task), "document", document,
                          (GDestroyNotify) hv_odds_document_unref);
  hv_odds_save_async (document, file, on_saved, task);
}

gboolean
hv_odds_calculator_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
hv_odds_calculator_store (HvOddsCalculator *self, GSettings *settings)
{
  if (!hv_odds_document_check (self->document, NULL))
    return;

  g_autofree char *json = hv_odds_to_json (self->document);

  g_settings_set (settings, SETTING, "(sb)", json, hv_odds_calculator_is_modified (self));
}

void
hv_odds_calculator_restore (HvOddsCalculator *self, GSettings *settings)
{
  g_autofree char *json = NULL;
  gboolean is_modified;

  g_settings_get (settings, SETTING, "(sb)", &json, &is_modified);

  g_autoptr (GBytes) bytes = g_bytes_new (json, strlen (json));
  g_autoptr (HvOddsDocument) document =
      *json != '\0' ? hv_odds_parse (bytes, SETTING, NULL, NULL) : NULL;

  if (document == NULL)
    return;
  g_ptr_array_set_size (self->steps, 0);
  open_battle (self, document, NULL, is_modified);
}

void
hv_odds_calculator_stop (HvOddsCalculator *self)
{
  self->is_stopped = TRUE;
  hv_odds_reckoner_ask (self->reckoner, NULL, HV_ODDS_EXACT_IF_QUICK, 0);
}

HvOddsReckoner *
hv_odds_calculator_get_reckoner (HvOddsCalculator *self)
{
  return self->reckoner;
}

const HvOddsSetup *
hv_odds_calculator_get_setup (HvOddsCalculator *self)
{
  return &present (self)->setup;
}

const HvOddsRuleset *
hv_odds_calculator_get_rules (HvOddsCalculator *self)
{
  return &present (self)->setup.rules;
}

const HvOddsBattle *
hv_odds_calculator_get_battle (HvOddsCalculator *self)
{
  return &self->battle;
}

HvOddsDocument *
hv_odds_calculator_get_document (HvOddsCalculator *self)
{
  return self->document;
}

HvOddsCalculator *
hv_odds_calculator_new (void)
{
  HvOddsCalculator *self = g_object_new (HV_TYPE_ODDS_CALCULATOR, NULL);

  start_with (self, hv_shipped_ruleset (HV_DEFAULT_RULESET));
  return self;
}

static void
hv_odds_calculator_finalize (GObject *object)
{
  HvOddsCalculator *self = HV_ODDS_CALCULATOR (object);

  hv_odds_calculator_stop (self);
  g_object_unref (self->reckoner);
  hv_odds_document_unref (self->document);
  g_ptr_array_unref (self->steps);
  G_OBJECT_CLASS (hv_odds_calculator_parent_class)->finalize (object);
}

static void
hv_odds_calculator_class_init (HvOddsCalculatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_odds_calculator_finalize;
  changed_signal = hv_signal_new (HV_TYPE_ODDS_CALCULATOR, "changed");
  rules_changed_signal = hv_signal_new (HV_TYPE_ODDS_CALCULATOR, "rules-changed");
}

static void
hv_odds_calculator_init (HvOddsCalculator *self)
{
  self->steps = g_ptr_array_new_with_free_func (step_free);
  self->reckoner = hv_odds_reckoner_new ();
}
