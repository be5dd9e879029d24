#include "config.h"

#include "report/odds-answer.h"

#include <glib/gi18n-lib.h>
#include <pthread.h>

struct HvOddsAnswer
{
  HvOddsDocument *document;
  HvOddsResult *result;
  pthread_mutex_t audit_lock;
};

static bool
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

HvOddsAnswer *
hv_odds_answer_new (HvOddsDocument *document, HvOddsMethod method, int32_t runs,
                    GCancellable *cancellable, GError **error)
{
  const HvOddsRequest request = { method, CLAMP (runs, 1, HV_ODDS_MAX_RUNS),
                                  (uint64_t) hv_odds_document_get_seed (document), is_cancelled,
                                  cancellable };
  HvOddsResult *result = NULL;

  if (!hv_odds_document_check (document, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (hv_odds_solve (hv_odds_document_get_rules (document), hv_odds_document_get_battle (document),
                     &request, &result)
      != HV_ODDS_DONE)
    {
      if (!g_cancellable_set_error_if_cancelled (cancellable, error))
        g_set_error_literal (
            error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
            method == HV_ODDS_EXACT
                ? _ ("this battle is too large to solve exactly; sample it instead")
                : _ ("there is too little memory for this battle; use fewer runs"));
      return NULL;
    }

  HvOddsAnswer *self = g_atomic_rc_box_new0 (HvOddsAnswer);

  self->document = hv_odds_document_ref (document);
  self->result = result;
  pthread_mutex_init (&self->audit_lock, NULL);
  return self;
}

HvOddsAnswer *
hv_odds_answer_ref (HvOddsAnswer *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_answer (gpointer data)
{
  HvOddsAnswer *self = data;

  pthread_mutex_destroy (&self->audit_lock);
  hv_odds_result_free (self->result);
  hv_odds_document_unref (self->document);
}

void
hv_odds_answer_unref (HvOddsAnswer *self)
{
  g_atomic_rc_box_release_full (self, clear_answer);
}

HvOddsDocument *
hv_odds_answer_get_document (const HvOddsAnswer *self)
{
  return self->document;
}

const HvOddsResult *
hv_odds_answer_get_result (const HvOddsAnswer *self)
{
  return self->result;
}

gboolean
hv_odds_answer_audit (HvOddsAnswer *self, int32_t seed, HvOddsListener listener, void *data,
                      HvOddsEnding *ending)
{
  pthread_mutex_lock (&self->audit_lock);

  gboolean is_done = hv_odds_audit (self->result, (uint64_t) seed, listener, data, ending);

  pthread_mutex_unlock (&self->audit_lock);
  return is_done;
}
