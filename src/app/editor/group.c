#include "app/editor/group.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "chart/scale.h"

#define SPACING 6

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

/* A title, and a label for each side, which go into `cells`. */
static GtkWidget *
build_line (const char *title, GtkSizeGroup *columns, GtkLabel *cells[HV_SIDE_COUNT])
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                                "hexpand", TRUE, "wrap", TRUE, NULL));
  if (columns == NULL)
    return line;

  GtkWidget *pair = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "homogeneous", TRUE, NULL);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      cells[side] = GTK_LABEL (gtk_label_new (NULL));
      gtk_box_append (GTK_BOX (pair), GTK_WIDGET (cells[side]));
    }
  gtk_size_group_add_widget (columns, pair);
  gtk_box_append (GTK_BOX (line), pair);
  return line;
}

GtkBox *
hv_editor_add_group (GtkBox *list, const char *title, GtkSizeGroup *columns)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkLabel *sides[HV_SIDE_COUNT];
  GtkWidget *heading = build_line (title, columns, sides);

  for (int side = 0; columns != NULL && side < HV_SIDE_COUNT; side++)
    {
      gtk_label_set_text (sides[side], _ (hv_side_names[side].label));
      gtk_widget_set_tooltip_text (GTK_WIDGET (sides[side]), _ (hv_side_names[side].help));
      gtk_widget_add_css_class (GTK_WIDGET (sides[side]), hv_side_names[side].key);
    }
  gtk_widget_add_css_class (heading, "group-heading");
  gtk_widget_add_css_class (card, "card");
  gtk_box_append (GTK_BOX (group), heading);
  gtk_box_append (GTK_BOX (group), card);
  gtk_box_append (list, group);
  return GTK_BOX (card);
}

static void
refresh_resources (GtkWidget *card, HvDraft *draft)
{
  GtkLabel **cells = g_object_get_data (G_OBJECT (card), "cells");

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      HvResources totals =
          hv_params_resources (hv_draft_get_params (draft), hv_draft_get_units (draft), side);

      for (gsize i = 0; i < G_N_ELEMENTS (resources); i++)
        {
          int32_t amount = G_STRUCT_MEMBER (int32_t, &totals, resources[i].offset);
          g_autofree char *text = hv_format_quantity ((double) amount / resources[i].scale,
                                                      amount % resources[i].scale != 0, NULL);

          hv_label_show (cells[i * HV_SIDE_COUNT + side], text);
        }
    }
}

GtkWidget *
hv_editor_add_resources (GtkBox *list, HvDraft *draft, GtkSizeGroup *columns)
{
  GtkWidget *card = GTK_WIDGET (hv_editor_add_group (list, _ ("Resources"), columns));
  GtkLabel **cells = g_new (GtkLabel *, G_N_ELEMENTS (resources) * HV_SIDE_COUNT);

  for (gsize i = 0; i < G_N_ELEMENTS (resources); i++)
    {
      GtkWidget *line = build_line (_ (resources[i].label), columns, &cells[i * HV_SIDE_COUNT]);

      gtk_widget_set_tooltip_text (line, _ (resources[i].help));
      gtk_widget_add_css_class (line, "summary-row");
      gtk_box_append (GTK_BOX (card), line);
    }
  gtk_widget_set_name (card, "resources");
  g_object_set_data_full (G_OBJECT (card), "cells", cells, g_free);
  hv_watch (draft, "changed", refresh_resources, card);
  refresh_resources (card, draft);
  return gtk_widget_get_parent (card);
}
