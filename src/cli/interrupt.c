#include "cli/interrupt.h"

#include "cli/command.h"

#include <glib-unix.h>
#include <unistd.h>

/* Tools such as timeout send a signal twice at once; a person who has waited means it. */
#define PATIENCE_US G_USEC_PER_SEC

static gboolean
on_signal (gpointer cancellable)
{
  static gint64 first_at;

  if (first_at == 0)
    first_at = g_get_monotonic_time ();
  else if (g_get_monotonic_time () - first_at > PATIENCE_US)
    _exit (HV_EXIT_INTERRUPTED);
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static gpointer
watch_signals (G_GNUC_UNUSED gpointer data)
{
  for (;;)
    g_main_context_iteration (NULL, TRUE);
  return NULL;
}

GCancellable *
hv_catch_interrupts (void)
{
  GCancellable *cancellable = g_cancellable_new ();
  struct sigaction hang_up;

  g_unix_signal_add (SIGINT, on_signal, cancellable);
  g_unix_signal_add (SIGTERM, on_signal, cancellable);

  /* Under nohup, a hang-up stays ignored. */
  if (sigaction (SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
    g_unix_signal_add (SIGHUP, on_signal, cancellable);
  g_thread_unref (g_thread_new ("signals", watch_signals, NULL));
  return cancellable;
}
