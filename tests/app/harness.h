/* Drives the real window. Each test gets a new one with default settings; clicks and keys go
 * through the X server, as a user's do. Run a test program under with-display.sh. */
#pragma once

#include "app/battlefield/view.h"
#include "app/window.h"
#include "waiting.h"

typedef struct
{
  HvWindow *window; /* NULL once it has closed */
  HvWorkbench *bench;
  HvSession *session;
  GSettings *settings;
  char *folder; /* empty, and the test's own */
} HvTestWindow;

typedef void (*HvWindowTest) (HvTestWindow *test);

/* Call it first. Then add the tests, and return g_test_run (). */
void hv_test_init (int *argc, char ***argv);
void hv_test_add (const char *path, HvWindowTest function);

/* From now on, each new window starts with that panel in front. */
void hv_test_start_with_panel (const char *id);

/* Ends a window without its questions, and leaves no work for a later test to be offered. */
void hv_test_destroy (gpointer window);

/* Moves the pointer to the screen's far corner. Under a new window it could open a tooltip before
 * the first layout, and GTK 4.8 then takes the window for the tooltip. */
void hv_test_park_pointer (void);

/* Closes the window if it is open, and starts another from the settings. */
void hv_test_restart (HvTestWindow *test);

/* Waits until the session shows what its clock asks for and the window has been laid out. */
void hv_test_settle (HvTestWindow *test);

/* A detailed action name, such as "win.speed(4)". It must exist. */
void hv_test_activate (gpointer widget, const char *action);

/* The first widget on screen whose label, tooltip or name is exactly `name`, or NULL. Labels are
 * given without their mnemonics. A field in the editor is named by its key. */
GtkWidget *hv_test_find (gpointer root, const char *name);
GtkWidget *hv_test_find_type (gpointer root, GType type);

/* Whether a label on screen contains the text. */
gboolean hv_test_shows (gpointer root, const char *text);

/* Sends xdotool commands, such as "key ctrl+s", and waits for the window to deal with them. */
void hv_test_input (HvTestWindow *test, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Puts the pointer on a widget; 0.5, 0.5 is its middle. */
void hv_test_point_at (HvTestWindow *test, gpointer widget, double across, double down);
void hv_test_click (HvTestWindow *test, const char *name);

/* Replaces the text of the named field. */
void hv_test_fill (HvTestWindow *test, const char *name, const char *text);

/* Waits for a dialog of that type to open. */
GtkWindow *hv_test_wait_for_dialog (GType type);

/* Waits for a question, and presses the button of that name. */
void hv_test_answer (HvTestWindow *test, const char *name);

/* Answers the file chooser with a file in the test's folder. */
void hv_test_choose_file (HvTestWindow *test, const char *name);
char *hv_test_path (HvTestWindow *test, const char *name);

/* The battlefield on screen, and what it is about to draw. */
HvBattleView *hv_test_view (HvTestWindow *test);
HvFrame hv_test_frame (HvTestWindow *test);

/* The widget as it is drawn. */
cairo_surface_t *hv_test_capture (gpointer widget);

/* How many pixels are within `tolerance` of a 0xRRGGBB colour in each channel. */
int hv_test_count_pixels (cairo_surface_t *picture, guint32 colour, int tolerance);
