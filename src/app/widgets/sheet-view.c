#include "app/widgets/sheet-view.h"

#include <glib/gi18n.h>

#include "app/widgets/helpers.h"
#include "app/widgets/sheet-row.h"
#include "app/widgets/text-scale.h"

#define LEAST_CARD_WIDTH 256

typedef struct
{
  GtkWidget *holder, *heading, *title, *sides, *rows;
} Card;

struct _HvSheetView
{
  AdwBin parent_instance;

  GtkFlowBox *flow;
  GArray *cards;
};

G_DEFINE_FINAL_TYPE (HvSheetView, hv_sheet_view, ADW_TYPE_BIN)

static GtkWidget *
build_side_names (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      GtkWidget *name =
          g_object_new (GTK_TYPE_LABEL, "label", _ (hv_side_names[side].label), "xalign", 1.0,
                        "width-request", hv_scale_with_text (HV_SHEET_COLUMN_WIDTH), "tooltip-text",
                        _ (hv_side_names[side].help), NULL);

      gtk_widget_add_css_class (name, hv_side_names[side].key);
      gtk_box_append (GTK_BOX (box), name);
    }
  return box;
}

static void
add_card (HvSheetView *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "width-request", hv_scale_with_text (LEAST_CARD_WIDTH), NULL);
  Card card = {
    .holder = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL),
    .heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0),
    .title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                           PANGO_ELLIPSIZE_END, "max-width-chars", 6, NULL),
    .sides = build_side_names (),
    .rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
  };

  gtk_widget_add_css_class (card.heading, "sheet-heading");
  gtk_widget_add_css_class (card.rows, "card");
  gtk_box_append (GTK_BOX (card.heading), card.title);
  gtk_box_append (GTK_BOX (card.heading), card.sides);
  gtk_box_append (GTK_BOX (box), card.heading);
  gtk_box_append (GTK_BOX (box), card.rows);
  gtk_flow_box_append (self->flow, card.holder);
  g_array_append_val (self->cards, card);
}

static void
show_section (const Card *card, const HvSection *section)
{
  GtkWidget *widget = gtk_widget_get_first_child (card->rows);
  const HvRow *rows = (const HvRow *) section->rows->data;

  gtk_widget_set_visible (card->holder, section->rows->len > 0);
  gtk_widget_set_visible (card->heading, section->title != NULL);
  gtk_widget_set_visible (card->sides, section->rows->len > 0 && rows->cell_count == HV_SIDE_COUNT);
  hv_label_show (GTK_LABEL (card->title), section->title);

  for (guint i = 0; i < section->rows->len; i++, widget = gtk_widget_get_next_sibling (widget))
    {
      if (widget == NULL)
        {
          widget = hv_sheet_row_new ();
          gtk_box_append (GTK_BOX (card->rows), widget);
        }
      hv_sheet_row_show (HV_SHEET_ROW (widget), &rows[i]);
      gtk_widget_set_visible (widget, TRUE);
    }
  for (; widget != NULL; widget = gtk_widget_get_next_sibling (widget))
    gtk_widget_set_visible (widget, FALSE);
}

void
hv_sheet_view_show (HvSheetView *self, const HvSheet *sheet)
{
  while (self->cards->len < sheet->len)
    add_card (self);
  gtk_flow_box_set_max_children_per_line (self->flow, MAX (sheet->len, 1));
  for (guint i = 0; i < self->cards->len; i++)
    {
      const Card *card = &g_array_index (self->cards, Card, i);

      if (i < sheet->len)
        show_section (card, &g_array_index (sheet, HvSection, i));
      else
        gtk_widget_set_visible (card->holder, FALSE);
    }
}

HvSheetView *
hv_sheet_view_new (void)
{
  return g_object_new (HV_TYPE_SHEET_VIEW, NULL);
}

GtkWidget *
hv_sheet_scroller_new (gpointer child, const char *name)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "vexpand", TRUE, "child", child, NULL);

  hv_widget_set_accessible_name (scroller, name);
  return scroller;
}

static void
hv_sheet_view_finalize (GObject *object)
{
  g_array_unref (HV_SHEET_VIEW (object)->cards);
  G_OBJECT_CLASS (hv_sheet_view_parent_class)->finalize (object);
}

static void
hv_sheet_view_class_init (HvSheetViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_sheet_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sheet");
}

static void
hv_sheet_view_init (HvSheetView *self)
{
  self->cards = g_array_new (FALSE, FALSE, sizeof (Card));
  self->flow = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                             GTK_ALIGN_START, "column-spacing", 12, "row-spacing", 10, "can-focus",
                             FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->flow));
}
