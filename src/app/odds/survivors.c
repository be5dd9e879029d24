#include "app/odds/survivors.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/model/object.h"
#include "app/odds/unit-row.h"
#include "app/results/inner-scroll.h"
#include "app/results/parts.h"
#include "app/results/table-window.h"
#include "app/widgets/helpers.h"
#include "formats/odds-words.h"

#define MOST_ROWS 14

/* Of the table, after the survivors in words. */
#define FIRST_FIGURE 1

typedef enum
{
  WHOLE,
  DAMAGED,
  SUBMERGED,
  STATE_COUNT
} State;

/* The grid has a column for each type in each state, most of them empty, and then these. */
#define BAR_COLUMN (HV_ODDS_MAX_TYPES * STATE_COUNT)

struct _HvOddsSurvivorView
{
  GtkBox parent_instance;

  HvOddsSide side;
  HvExhibit *exhibit;
  GtkLabel *title, *caption;
  GtkButton *all;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (HvOddsSurvivorView, hv_odds_survivor_view, GTK_TYPE_BOX)

typedef struct
{
  int count;
  int32_t rows[MOST_ROWS]; /* of the result, the best first */
  double greatest;
} Choice;

static int
count_in (const HvOddsForce *force, int column)
{
  int type = column / STATE_COUNT;
  const int counts[STATE_COUNT] = { force->units[type] - force->damaged[type], force->damaged[type],
                                    force->submerged[type] };

  return counts[column % STATE_COUNT];
}

/* Keeps the rows in order, by dropping the rarest whenever a likelier one comes. */
static Choice
choose_rows (const HvOddsSideResult *side)
{
  Choice choice = { 0 };

  for (int32_t row = 0; row < side->row_count; row++)
    {
      int rarest = 0;

      for (int i = 1; i < choice.count; i++)
        if (side->rows[choice.rows[i]].share < side->rows[choice.rows[rarest]].share)
          rarest = i;
      if (choice.count == MOST_ROWS)
        {
          if (side->rows[row].share <= side->rows[choice.rows[rarest]].share)
            continue;
          memmove (&choice.rows[rarest], &choice.rows[rarest + 1],
                   (--choice.count - rarest) * sizeof *choice.rows);
        }
      choice.rows[choice.count++] = row;
      choice.greatest = fmax (choice.greatest, side->rows[row].share);
    }
  return choice;
}

static void
empty_grid (HvOddsSurvivorView *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, child);
}

static GtkWidget *
put_text (HvOddsSurvivorView *self, int column, int line, const char *text, gboolean is_marked)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column < BAR_COLUMN ? 0.5 : 1.0, NULL);

  hv_widget_set_css_class (label, "odd", line % 2 == 1);
  hv_widget_set_css_class (label, "marked", is_marked);
  gtk_grid_attach (self->grid, label, column, line, 1, 1);
  return label;
}

static void
put_picture (HvOddsSurvivorView *self, const HvOddsRuleset *rules, int column)
{
  /* Translators: these two stand under a small picture of a ship, so keep them short. */
  const char *const tags[STATE_COUNT] = { NULL, _ ("damaged"), _ ("submerged") };
  const char *unit = hv_odds_unit_name (rules, column / STATE_COUNT);
  const char *tag = tags[column % STATE_COUNT];
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END,
                    "tooltip-text", unit, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  hv_widget_set_accessible_name (box, unit);
  gtk_box_append (GTK_BOX (box), hv_odds_unit_picture_new (&rules->units[column / STATE_COUNT]));
  if (tag != NULL)
    gtk_box_append (GTK_BOX (box), gtk_label_new (tag));
  gtk_grid_attach (self->grid, box, column, 0, 1, 1);
}

static void
put_units (HvOddsSurvivorView *self, const HvOddsResult *result, const Choice *choice, int column)
{
  const HvOddsSurvivors *rows = result->sides[self->side].rows;
  int total = 0;

  for (int i = 0; i < choice->count; i++)
    total += count_in (&rows[choice->rows[i]].force, column);
  if (total == 0)
    return;
  put_picture (self, hv_odds_result_rules (result), column);
  for (int i = 0; i < choice->count; i++)
    {
      int count = count_in (&rows[choice->rows[i]].force, column);
      g_autofree char *text = count > 0 ? g_strdup_printf ("%d", count) : g_strdup ("·");
      g_auto (HvTableCell) cell =
          hv_table_get_cell (self->exhibit->table, choice->rows[i], FIRST_FIGURE);

      put_text (self, column, i + 1, text, cell.is_marked);
    }
}

static void
put_bar (HvOddsSurvivorView *self, int32_t row, int line, double length)
{
  g_auto (HvTableCell) words = hv_table_get_cell (self->exhibit->table, row, 0);
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "tooltip-text", words.text,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  hv_widget_set_accessible_name (cell, words.text);
  hv_widget_set_css_class (cell, "odd", line % 2 == 1);
  gtk_box_append (GTK_BOX (cell),
                  g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", length, "hexpand", TRUE,
                                "valign", GTK_ALIGN_CENTER, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_grid_attach (self->grid, cell, BAR_COLUMN, line, 1, 1);
}

static void
put_figures (HvOddsSurvivorView *self, const Choice *choice, guint figure)
{
  const HvColumn *heading = hv_table_get_column (self->exhibit->table, figure);
  int column = BAR_COLUMN + (int) figure;
  g_autofree char *words = g_strdup (heading->title);
  char *last_space = strrchr (words, ' ');

  /* On two lines a title is no wider than its figures, and no taller than the pictures. */
  if (last_space != NULL)
    *last_space = '\n';

  GtkWidget *title = put_text (self, column, 0, words, FALSE);

  g_object_set (title, "tooltip-text", heading->help, "valign", GTK_ALIGN_END, "justify",
                GTK_JUSTIFY_RIGHT, NULL);
  gtk_widget_add_css_class (title, "column-title");
  for (int i = 0; i < choice->count; i++)
    {
      g_auto (HvTableCell) cell = hv_table_get_cell (self->exhibit->table, choice->rows[i], figure);

      put_text (self, column, i + 1, cell.text, cell.is_marked);
    }
}

void
hv_odds_survivor_view_show (HvOddsSurvivorView *self, HvExhibit *exhibit,
                            const HvOddsResult *result)
{
  const HvOddsSideResult *side = &result->sides[self->side];

  if (exhibit == self->exhibit)
    return;

  Choice choice = choose_rows (side);
  g_autofree char *all =
      choice.count < side->row_count ? g_strdup_printf (
          ngettext ("All %'d Ending", "All %'d Endings", side->row_count), side->row_count)
                                     : g_strdup (_ ("As Table"));
  g_autofree char *caption = g_strjoin (
      " ", exhibit->caption,
      choice.count < side->row_count ? _ ("Only the likeliest are shown here.") : NULL, NULL);

  g_clear_pointer (&self->exhibit, hv_exhibit_unref);
  self->exhibit = hv_exhibit_ref (exhibit);
  hv_label_show (self->title, exhibit->title);
  hv_label_show (self->caption, caption);
  gtk_button_set_label (self->all, all);
  empty_grid (self);
  for (int column = 0; column < BAR_COLUMN; column++)
    put_units (self, result, &choice, column);
  for (int i = 0; i < choice.count; i++)
    put_bar (self, choice.rows[i], i + 1, side->rows[choice.rows[i]].share / choice.greatest);
  for (guint figure = FIRST_FIGURE; figure < hv_table_count_columns (exhibit->table); figure++)
    put_figures (self, &choice, figure);
}

static void
open_table (HvOddsSurvivorView *self)
{
  hv_table_view_show (hv_table_window_open (GTK_WIDGET (self), self->exhibit->title, G_MAXINT),
                      self->exhibit->table, self->exhibit->title);
}

/* With many types in a narrow page it scrolls, rather than widen all that is around it. */
static void
add_grid (HvOddsSurvivorView *self)
{
  self->grid = GTK_GRID (gtk_grid_new ());

  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid,
                                              "vscrollbar-policy", GTK_POLICY_NEVER, NULL);

  hv_scrolled_window_share_wheel (scroller);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (scroller));
}

HvOddsSurvivorView *
hv_odds_survivor_view_new (HvOddsSide side)
{
  const char *classes[] = { "card", "survivors", hv_odds_side_names[side].key, NULL };
  HvOddsSurvivorView *self =
      g_object_new (HV_TYPE_ODDS_SURVIVOR_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                    6, "css-classes", classes, NULL);
  GtkWidget *heading = hv_box_add_box (self, GTK_ORIENTATION_HORIZONTAL, 6);

  self->side = side;
  self->title = hv_box_add_line (heading, "heading");
  self->all = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->all), "as-table");
  hv_watch (self->all, "clicked", open_table, self);
  gtk_box_append (GTK_BOX (heading), GTK_WIDGET (self->all));
  add_grid (self);
  self->caption = hv_box_add_paragraph (self, "remark dim-label");
  return self;
}

static void
hv_odds_survivor_view_finalize (GObject *object)
{
  g_clear_pointer (&HV_ODDS_SURVIVOR_VIEW (object)->exhibit, hv_exhibit_unref);
  G_OBJECT_CLASS (hv_odds_survivor_view_parent_class)->finalize (object);
}

static void
hv_odds_survivor_view_class_init (HvOddsSurvivorViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_odds_survivor_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "exhibit");
}

static void
hv_odds_survivor_view_init (G_GNUC_UNUSED HvOddsSurvivorView *self)
{
}
