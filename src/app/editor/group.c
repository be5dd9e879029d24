#include "app/editor/group.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "chart/scale.h"
#include "study/comparison.h"

/* In pixels. */
#define SPACING 6
#define SIDE_WIDTH 54
#define CELL_WIDTH 96
#define MIDDLE_WIDTH 58

/* The columns of A and B together are so many times as wide as their title. */
#define PAIR_SHARES 3

static const struct
{
  const char *label, *help;
  size_t offset;
  int scale;
} resources[] = {
  { N_ ("Starting units"),
    N_ ("Combat and reconnaissance units at the start. Trucks and infrastructure are left out."),
    offsetof (HvResources, initial_units), 1 },
  { N_ ("Their value"), N_ ("What the starting units are worth, in game points."),
    offsetof (HvResources, initial_value), HV_MILLI },
  { N_ ("Reinforcements"), N_ ("Units that come in later waves. With no waves there are none."),
    offsetof (HvResources, reinforcements), 1 },
  { N_ ("Total stock (SP)"), N_ ("The depot, the forward point and the rail reserve together."),
    offsetof (HvResources, total_sp), 1 },
};

/* Every line asks for the same widths and shares what is over alike, so the columns line up. A size
 * group of so many members would be slow. */
GtkWidget *
hv_editor_fill_pair (GtkBox *line, int side, GtkWidget *a, GtkWidget *b)
{
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-request", SIDE_WIDTH,
                                  "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkWidget *middle =
      g_object_new (GTK_TYPE_BOX, "width-request", MIDDLE_WIDTH, "hexpand", FALSE, NULL);
  GtkWidget *parts[] = { name, a, middle, b };

  if (side != HV_NONE)
    {
      gtk_label_set_text (GTK_LABEL (name), _ (hv_side_names[side].label));
      gtk_widget_add_css_class (name, hv_side_names[side].key);
    }
  g_object_set (a, "width-request", CELL_WIDTH, "hexpand", TRUE, NULL);
  g_object_set (b, "width-request", CELL_WIDTH, "hexpand", TRUE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_box_append (line, parts[i]);
  gtk_widget_add_css_class (GTK_WIDGET (line), "pair");
  return middle;
}

GtkWidget *
hv_editor_join (GtkWidget *title, GtkWidget *pairs)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "hexpand", TRUE, NULL);

  gtk_grid_attach (GTK_GRID (grid), title, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), pairs, 1, 0, PAIR_SHARES, 1);
  return grid;
}

/* A title, and a label for each column, which go into `cells`. With no `cells`, only the title. */
static GtkWidget *
build_line (const HvEditorSubject *subject, const char *title, int side, GtkLabel *cells[2])
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                   "wrap", TRUE, NULL);

  if (cells == NULL)
    return label;

  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (int i = 0; i < 2; i++)
    cells[i] = GTK_LABEL (gtk_label_new (NULL));
  if (subject->b != NULL)
    {
      hv_editor_fill_pair (GTK_BOX (pair), side, GTK_WIDGET (cells[0]), GTK_WIDGET (cells[1]));
      return hv_editor_join (label, pair);
    }

  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  g_object_set (pair, "spacing", SPACING, "homogeneous", TRUE, NULL);
  for (int i = 0; i < 2; i++)
    gtk_box_append (GTK_BOX (pair), GTK_WIDGET (cells[i]));
  gtk_size_group_add_widget (subject->columns, pair);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), pair);
  return line;
}

static GtkWidget *
build_heading (const HvEditorSubject *subject, const char *title, gboolean has_sides)
{
  GtkLabel *cells[2];
  GtkWidget *heading =
      build_line (subject, title, HV_NONE, has_sides || subject->b != NULL ? cells : NULL);

  if (subject->b != NULL)
    {
      gtk_label_set_text (cells[HV_ARM_A], _ ("A"));
      gtk_label_set_text (cells[HV_ARM_B], _ ("B"));
    }
  for (int side = 0; has_sides && subject->b == NULL && side < HV_SIDE_COUNT; side++)
    {
      gtk_label_set_text (cells[side], _ (hv_side_names[side].label));
      gtk_widget_set_tooltip_text (GTK_WIDGET (cells[side]), _ (hv_side_names[side].help));
      gtk_widget_add_css_class (GTK_WIDGET (cells[side]), hv_side_names[side].key);
    }
  gtk_widget_add_css_class (heading, "group-heading");
  return heading;
}

GtkBox *
hv_editor_add_group (GtkBox *list, const HvEditorSubject *subject, const char *title,
                     gboolean has_sides)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (card, "card");
  gtk_box_append (GTK_BOX (group), build_heading (subject, title, has_sides));
  gtk_box_append (GTK_BOX (group), card);
  gtk_box_append (list, group);
  return GTK_BOX (card);
}

static void
refresh_total (GtkLabel *cell, HvDraft *draft)
{
  int total = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (cell), "total"));
  int side = total % HV_SIDE_COUNT, i = total / HV_SIDE_COUNT;
  HvResources totals =
      hv_params_resources (hv_draft_get_params (draft), hv_draft_get_units (draft), side);
  int32_t amount = G_STRUCT_MEMBER (int32_t, &totals, resources[i].offset);
  g_autofree char *text = hv_format_quantity ((double) amount / resources[i].scale,
                                              amount % resources[i].scale != 0, NULL);

  hv_label_show (cell, text);
}

static void
bind_total (GtkLabel *cell, HvDraft *draft, int resource, int side)
{
  g_object_set_data (G_OBJECT (cell), "total", GINT_TO_POINTER (resource * HV_SIDE_COUNT + side));
  hv_watch (draft, "changed", refresh_total, cell);
  refresh_total (cell, draft);
}

/* Two scenarios need a line for each side; one has both sides on a line. */
static void
add_totals (GtkBox *card, const HvEditorSubject *subject, int resource, int side)
{
  GtkLabel *cells[2];
  GtkWidget *line =
      build_line (subject, side == HV_ATTACKER ? _ (resources[resource].label) : "", side, cells);

  bind_total (cells[0], subject->draft, resource, side);
  if (subject->b != NULL)
    bind_total (cells[1], subject->b, resource, side);
  else
    bind_total (cells[1], subject->draft, resource, HV_DEFENDER);
  gtk_widget_set_tooltip_text (line, _ (resources[resource].help));
  gtk_widget_add_css_class (line, "summary-row");
  gtk_box_append (card, line);
}

GtkWidget *
hv_editor_add_resources (GtkBox *list, const HvEditorSubject *subject)
{
  GtkBox *card = hv_editor_add_group (list, subject, _ ("Resources"), TRUE);

  for (int resource = 0; resource < (int) G_N_ELEMENTS (resources); resource++)
    {
      add_totals (card, subject, resource, HV_ATTACKER);
      if (subject->b != NULL)
        add_totals (card, subject, resource, HV_DEFENDER);
    }
  gtk_widget_set_name (GTK_WIDGET (card), "resources");
  return gtk_widget_get_parent (GTK_WIDGET (card));
}
