#include "app/model/odds-reckoner.h"

#include "app/model/object.h"

typedef struct
{
  HvOddsDocument *document;
  HvOddsMethod method;
  int32_t runs, audit_seed;
} Question;

typedef struct
{
  HvOddsAnswer *answer;
  HvChapter *summary, *audit;
} Findings;

/* One that starts with an answer only audits it. */
typedef struct
{
  Question question;
  Findings findings;
  GApplication *application; /* may be NULL; it must not quit under the worker */
} Job;

struct _HvOddsReckoner
{
  GObject parent_instance;

  HvReckonerState state;
  Question question;
  int32_t last_seed; /* of a document; rerolls last until that changes */
  Findings findings;
  GError *failure;
  GCancellable *running; /* only one job runs, so that quick typing cannot pile them up */
};

G_DEFINE_FINAL_TYPE (HvOddsReckoner, hv_odds_reckoner, G_TYPE_OBJECT)

static guint changed_signal;

static void restart (HvOddsReckoner *self);

static void
findings_clear (Findings *findings)
{
  g_clear_pointer (&findings->answer, hv_odds_answer_unref);
  g_clear_pointer (&findings->summary, hv_chapter_free);
  g_clear_pointer (&findings->audit, hv_chapter_free);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  findings_clear (&job->findings);
  hv_odds_document_unref (job->question.document);
  g_free (job);
}

static void
work (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = &((Job *) data)->question;
  Findings *findings = &((Job *) data)->findings;
  GError *error = NULL;

  if (findings->answer == NULL)
    {
      findings->answer = hv_odds_answer_new (question->document, question->method, question->runs,
                                             cancellable, &error);
      if (findings->answer == NULL)
        {
          g_task_return_error (task, error);
          return;
        }
      findings->summary = hv_odds_tell_summary (findings->answer);
    }
  if (!g_cancellable_is_cancelled (cancellable))
    findings->audit = hv_odds_tell_audit (findings->answer, question->audit_seed);
  g_task_return_boolean (task, TRUE);
}

static void
adopt (HvOddsReckoner *self, Findings *findings, GError *failure)
{
  if (failure == NULL && findings->summary == NULL)
    findings->summary = g_steal_pointer (&self->findings.summary);
  findings_clear (&self->findings);
  self->findings = *findings;
  *findings = (Findings){ 0 };
  self->failure = failure;
  self->state = failure != NULL ? HV_RECKONER_FAILED : HV_RECKONER_DONE;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_worked (GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer user_data)
{
  HvOddsReckoner *self = HV_ODDS_RECKONER (source);
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GCancellable) cancellable = g_steal_pointer (&self->running);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_cancellable_is_cancelled (cancellable))
    restart (self);
  else
    adopt (self, &job->findings, g_steal_pointer (&error));
  if (job->application != NULL)
    g_application_release (job->application);
}

static void
restart (HvOddsReckoner *self)
{
  g_cancellable_cancel (self->running);
  if (self->running != NULL || self->question.document == NULL)
    return;

  Job job = { .question = self->question, .application = g_application_get_default () };

  hv_odds_document_ref (job.question.document);
  if (self->state == HV_RECKONER_DONE)
    job.findings.answer = hv_odds_answer_ref (self->findings.answer);
  if (job.application != NULL)
    g_application_hold (job.application);
  self->running = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->running, on_worked, NULL);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work);
}

static gboolean
is_asked_already (const Question *question, HvOddsDocument *document, HvOddsMethod method,
                  int32_t runs)
{
  if (document == NULL || question->document == NULL)
    return document == question->document;
  return hv_odds_document_equal (document, question->document) && method == question->method
         && runs == question->runs;
}

void
hv_odds_reckoner_ask (HvOddsReckoner *self, HvOddsDocument *document, HvOddsMethod method,
                      int32_t runs)
{
  if (is_asked_already (&self->question, document, method, runs))
    return;

  g_clear_pointer (&self->question.document, hv_odds_document_unref);
  g_clear_error (&self->failure);
  self->state = document != NULL ? HV_RECKONER_WORKING : HV_RECKONER_IDLE;
  if (document == NULL)
    findings_clear (&self->findings);
  else
    {
      int32_t seed = hv_odds_document_get_seed (document);

      self->question = (Question){ hv_odds_document_ref (document), method, runs,
                                   seed == self->last_seed ? self->question.audit_seed : seed };
      self->last_seed = seed;
    }
  restart (self);
  g_signal_emit (self, changed_signal, 0);
}

void
hv_odds_reckoner_reroll (HvOddsReckoner *self)
{
  if (self->state != HV_RECKONER_DONE)
    return;
  self->question.audit_seed = self->question.audit_seed % HV_ODDS_MAX_SEED + 1;
  restart (self);
}

HvReckonerState
hv_odds_reckoner_get_state (HvOddsReckoner *self)
{
  return self->state;
}

int32_t
hv_odds_reckoner_get_audit_seed (HvOddsReckoner *self)
{
  return self->question.audit_seed;
}

const char *
hv_odds_reckoner_get_failure (HvOddsReckoner *self)
{
  return self->failure != NULL ? self->failure->message : NULL;
}

HvOddsAnswer *
hv_odds_reckoner_get_answer (HvOddsReckoner *self)
{
  return self->findings.answer;
}

const HvChapter *
hv_odds_reckoner_get_summary (HvOddsReckoner *self)
{
  return self->findings.summary;
}

const HvChapter *
hv_odds_reckoner_get_audit (HvOddsReckoner *self)
{
  return self->findings.audit;
}

HvOddsReckoner *
hv_odds_reckoner_new (void)
{
  return g_object_new (HV_TYPE_ODDS_RECKONER, NULL);
}

static void
hv_odds_reckoner_finalize (GObject *object)
{
  HvOddsReckoner *self = HV_ODDS_RECKONER (object);

  g_clear_pointer (&self->question.document, hv_odds_document_unref);
  g_clear_error (&self->failure);
  findings_clear (&self->findings);
  G_OBJECT_CLASS (hv_odds_reckoner_parent_class)->finalize (object);
}

static void
hv_odds_reckoner_class_init (HvOddsReckonerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_odds_reckoner_finalize;
  changed_signal = hv_signal_new (HV_TYPE_ODDS_RECKONER, "changed");
}

static void
hv_odds_reckoner_init (G_GNUC_UNUSED HvOddsReckoner *self)
{
}
