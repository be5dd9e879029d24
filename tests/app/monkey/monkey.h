/* A monkey that uses the window at random, mostly without waiting for its work to end. It finds
 * actions and controls by looking, so a new one needs no mention here. One process is one life,
 * from the start of the application to its quitting; tests/soak/monkey runs many. */
#pragma once

#include "../harness.h"

typedef struct
{
  GtkApplication *application;
  GRand *rand;
  char *folder; /* its home; it writes nowhere else */
  int move;
  GTimer *age;
  GHashTable *tally;   /* name → how often */
  GHashTable *targets; /* action's name → GPtrArray of the parameters seen in menus and buttons */
  const char *panel;   /* where it is busy for now */
} Monkey;

/* Something that could be done to a widget. */
typedef struct
{
  GtkWidget *widget;
  char *name; /* in the tally */
  gconstpointer detail;
} Option;

#define MONKEY_PICK(monkey, array) ((array)[monkey_below (monkey, G_N_ELEMENTS (array))])

static inline int
monkey_below (Monkey *self, gsize limit)
{
  return g_rand_int_range (self->rand, 0, (gint32) limit);
}

static inline gboolean
monkey_chance (Monkey *self, int percent)
{
  return monkey_below (self, 100) < percent;
}

static inline gboolean
monkey_is_ours (GType type)
{
  return g_str_has_prefix (g_type_name (type), "Hv");
}

/* tally.c: the log, and what has and has not been done. Say a move before making it. */
void monkey_say (Monkey *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void monkey_count (Monkey *self, const char *group, const char *name, int times);
void monkey_print_tally (Monkey *self);
GArray *monkey_options_new (void);
void monkey_offer (GArray *options, GtkWidget *widget, const char *name, gconstpointer detail);

/* Favours what has been done least, and counts it. NULL if there are no options. */
const Option *monkey_choose (Monkey *self, const char *group, GArray *options);

/* controls.c. The list is of `root` and all within it that a user could reach. */
GPtrArray *monkey_list_widgets (GtkWidget *root);
char *monkey_describe (GtkWidget *widget);
void monkey_press (Monkey *self, GtkWidget *button);
void monkey_use_control (Monkey *self, GtkWidget *root);

/* Waits for the next layout, and says whether the widget is then wholly within its window. */
gboolean monkey_comes_into_sight (GtkWidget *widget);

/* actions.c */
void monkey_activate (Monkey *self, GtkWidget *widget, const char *name, GVariant *parameter);
void monkey_use_window_action (Monkey *self, GtkWidget *window);
void monkey_use_widget_action (Monkey *self, GtkWidget *root);
void monkey_count_widget_actions (Monkey *self, GType ancestor);

/* input.c: through the X server. */
void monkey_use_pointer (Monkey *self, GtkWidget *root);
void monkey_use_keyboard (Monkey *self, GtkWidget *root);

/* files.c. Moving in comes before anything that reads the environment. */
void monkey_move_in (Monkey *self);
void monkey_answer_chooser (Monkey *self, GtkFileChooser *chooser, gboolean may_cancel);
void monkey_open_files (Monkey *self, const char *word, int count);

/* warnings.c. From now on any is fatal, but for two faults of GTK 4.8's own, which are counted. */
void monkey_heed_warnings (Monkey *self);

/* truths.c. A falsehood is fatal, and so is work that never settles. */
void monkey_check (Monkey *self, HvWindow *window);
void monkey_wait_until_settled (HvWindow *window);

/* moves.c. The second is a step towards quitting. */
void monkey_keep_studies_small (Monkey *self);
void monkey_move (Monkey *self);
void monkey_leave (Monkey *self, gboolean is_first_step);
