/* monkey SEED MOVES FOLDER: one life. FOLDER must not exist. The moves go to standard error, and at
 * the end the tally goes to standard output. Run it under with-display.sh. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "monkey.h"

#define WATCHDOG_S 90
#define DRAWING_PATIENCE (200 * G_TIME_SPAN_MILLISECOND)
#define MOST_STEPS_TO_QUIT 300

static int move_count;

/* This stands before GIO's, which warns that there is no service to notify. */
void
g_application_send_notification (G_GNUC_UNUSED GApplication *application,
                                 G_GNUC_UNUSED const char *id,
                                 G_GNUC_UNUSED GNotification *notification)
{
}

/* It comes to the main thread, so a sanitizer shows where that is stuck. */
static void
on_alarm (G_GNUC_UNUSED int number)
{
  static const char message[] = "The main loop has hung, or quitting never ends\n";

  G_GNUC_UNUSED ssize_t written = write (STDERR_FILENO, message, sizeof message - 1);

  abort ();
}

/* Moves come before drawing, which would starve on a slow machine. */
static void
let_it_draw (void)
{
  gint64 end = g_get_monotonic_time () + DRAWING_PATIENCE;

  HV_WAIT_UNTIL (!g_main_context_pending (NULL) || g_get_monotonic_time () > end);
}

static void
on_turn (gpointer monkey)
{
  static const int pauses_ms[] = { 1, 1, 5, 20, 20, 50, 150 };
  Monkey *self = monkey;
  int steps_to_quit = ++self->move - move_count;

  /* The last alarm stays set until the process is gone. */
  if (steps_to_quit > 1 && gtk_application_get_windows (self->application) == NULL)
    return;
  alarm (WATCHDOG_S);
  g_assert_cmpint (steps_to_quit, <, MOST_STEPS_TO_QUIT);
  if (steps_to_quit <= 0 && monkey_chance (self, 60))
    let_it_draw ();
  if (steps_to_quit <= 0)
    monkey_move (self);
  else
    monkey_leave (self, steps_to_quit == 1);
  if (steps_to_quit == 1)
    g_application_release (G_APPLICATION (self->application));
  g_timeout_add_once (MONKEY_PICK (self, pauses_ms), on_turn, self);
}

/* The hold lets it close the last window and start another. */
static void
on_startup (Monkey *self)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", monkey_chance (self, 25),
                NULL);
  monkey_keep_studies_small (self);
  g_signal_connect (self->application, "window-added", hv_test_park_pointer, NULL);
  g_application_hold (G_APPLICATION (self->application));
  g_idle_add_once (on_turn, self);
}

int
main (int argc, char **argv)
{
  guint64 seed, moves;

  if (argc != 4 || !g_ascii_string_to_unsigned (argv[1], 10, 0, G_MAXUINT32, &seed, NULL)
      || !g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXINT / 2, &moves, NULL))
    {
      g_printerr ("Usage: monkey SEED MOVES FOLDER\n");
      return 2;
    }

  Monkey self = {
    .rand = g_rand_new_with_seed (seed),
    .folder = g_canonicalize_filename (argv[3], NULL),
    .tally = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .targets = g_hash_table_new (g_str_hash, g_str_equal),
    .age = g_timer_new (),
    .panel = hv_panels[0].id,
  };

  move_count = (int) moves;
  g_random_set_seed (seed);
  g_assert_true (signal (SIGALRM, on_alarm) != SIG_ERR);
  alarm (WATCHDOG_S);
  monkey_move_in (&self);
  monkey_heed_warnings (&self);

  /* Drawing the scene in software is slow, so most lives have the flat map. */
  if (seed % 3 != 0)
    g_setenv (GTK_CHECK_VERSION (4, 16, 0) ? "GDK_DISABLE" : "GDK_DEBUG",
              GTK_CHECK_VERSION (4, 16, 0) ? "gl" : "gl-disable", TRUE);

  g_autoptr (HvApplication) application = hv_application_new ();

  self.application = GTK_APPLICATION (application);
  g_signal_connect_data (application, "startup", G_CALLBACK (on_startup), &self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  int status = g_application_run (G_APPLICATION (application), 1, argv);

  g_assert_cmpint (self.move, >, move_count);
  monkey_count (&self, "life", "moves", self.move);
  monkey_count_widget_actions (&self, GTK_TYPE_WIDGET);
  monkey_print_tally (&self);
  return status;
}
