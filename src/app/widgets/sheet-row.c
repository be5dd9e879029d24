#include "app/widgets/sheet-row.h"

#include "app/widgets/helpers.h"
#include "app/widgets/text-scale.h"

#define COLUMN_BAR_WIDTH 64

typedef struct
{
  GtkWidget *box, *mark, *text, *bar;
} Cell;

struct _HvSheetRow
{
  GtkBox parent_instance;

  GtkWidget *label, *bars, *note;
  Cell cells[HV_SIDE_COUNT];
  char *reading;
};

G_DEFINE_FINAL_TYPE (HvSheetRow, hv_sheet_row, GTK_TYPE_BOX)

static const struct
{
  const char *icon, *css_class;
} marks[HV_MARK_NONE + 1] = {
  [HV_MARK_GOOD] = { "halden-good-symbolic", "good" },
  [HV_MARK_LOW] = { "halden-low-symbolic", "low" },
  [HV_MARK_CRITICAL] = { "halden-critical-symbolic", "critical" },
  [HV_MARK_MET] = { "halden-met-symbolic", "met" },
  [HV_MARK_UNMET] = { "halden-unmet-symbolic", "unmet" },
  [HV_MARK_UNKNOWN] = { "halden-unknown-symbolic", "unmet" },
};

/* Gives a widget that class and no other of those that this file sets on it. */
static void
set_tint (GtkWidget *widget, const char *css_class)
{
  const char *old = g_object_get_data (G_OBJECT (widget), "tint");

  if (old == css_class)
    return;
  if (old != NULL)
    gtk_widget_remove_css_class (widget, old);
  if (css_class != NULL)
    gtk_widget_add_css_class (widget, css_class);
  g_object_set_data (G_OBJECT (widget), "tint", (gpointer) css_class);
}

static void
show_cell (const Cell *widgets, const HvFigure *cell, gboolean is_column)
{
  const char *icon = marks[cell->mark].icon;

  gtk_widget_set_size_request (widgets->box,
                               is_column ? hv_scale_with_text (HV_SHEET_COLUMN_WIDTH) : -1, -1);
  hv_label_show (GTK_LABEL (widgets->text), cell->text[0] != '\0' ? cell->text : NULL);
  set_tint (widgets->text, cell->is_faint ? "faint" : NULL);

  gtk_widget_set_visible (widgets->mark, icon != NULL);
  if (g_strcmp0 (gtk_image_get_icon_name (GTK_IMAGE (widgets->mark)), icon) != 0)
    gtk_image_set_from_icon_name (GTK_IMAGE (widgets->mark), icon);
  set_tint (widgets->mark, marks[cell->mark].css_class);

  if (cell->bar_pct == HV_NONE)
    return;
  gtk_widget_set_size_request (widgets->bar, is_column ? COLUMN_BAR_WIDTH : -1, -1);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (widgets->bar),
                                 (double) cell->bar_pct / HV_POINTS (100));
  set_tint (widgets->bar,
            cell->side != HV_NONE ? hv_side_names[cell->side].key : marks[cell->mark].css_class);
}

void
hv_sheet_row_show (HvSheetRow *self, const HvRow *row)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *reading = hv_row_describe (row);
  gboolean has_sides = row->cell_count == HV_SIDE_COUNT;

  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), row->help) != 0)
    {
      gtk_widget_set_tooltip_text (widget, row->help);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      row->help, -1);
    }
  if (g_strcmp0 (self->reading, reading) == 0)
    return;
  g_free (self->reading);
  self->reading = g_steal_pointer (&reading);
  hv_widget_set_accessible_name (self, self->reading);

  set_tint (widget, row->is_headline ? "headline" : row->is_detail ? "detail" : NULL);
  hv_label_show (GTK_LABEL (self->label), row->label);
  hv_label_show (GTK_LABEL (self->note), row->note);
  gtk_widget_set_visible (self->bars, row->cells[0].bar_pct != HV_NONE);
  gtk_widget_set_halign (self->bars, has_sides ? GTK_ALIGN_END : GTK_ALIGN_FILL);
  gtk_widget_set_visible (self->cells[HV_DEFENDER].box, has_sides);
  gtk_widget_set_visible (self->cells[HV_DEFENDER].bar, has_sides);
  for (int i = 0; i < row->cell_count; i++)
    show_cell (&self->cells[i], &row->cells[i], has_sides);
}

GtkWidget *
hv_sheet_row_new (void)
{
  return g_object_new (HV_TYPE_SHEET_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}

static void
hv_sheet_row_finalize (GObject *object)
{
  g_free (HV_SHEET_ROW (object)->reading);
  G_OBJECT_CLASS (hv_sheet_row_parent_class)->finalize (object);
}

static void
hv_sheet_row_class_init (HvSheetRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_sheet_row_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sheetrow");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

/* The row's own name says what its marks and bars show. */
static GtkWidget *
new_ornament (GType type)
{
  return g_object_new (type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static Cell
build_cell (void)
{
  GtkWidget *content =
      g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_END, "hexpand", TRUE, NULL);
  Cell cell = { .box = g_object_new (GTK_TYPE_BOX, "hexpand", FALSE, NULL),
                .mark = new_ornament (GTK_TYPE_IMAGE),
                .text = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                .bar = new_ornament (GTK_TYPE_PROGRESS_BAR) };

  gtk_widget_add_css_class (cell.text, "figure");
  gtk_widget_set_hexpand (cell.bar, TRUE);
  gtk_box_append (GTK_BOX (content), cell.mark);
  gtk_box_append (GTK_BOX (content), cell.text);
  gtk_box_append (GTK_BOX (cell.box), content);
  return cell;
}

static void
hv_sheet_row_init (HvSheetRow *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  /* Words take the room that figures leave, and ask for none. A place's number ends its name. */
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 6, NULL);
  self->note = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 24,
                             "width-chars", 24, NULL);
  self->bars = g_object_new (GTK_TYPE_BOX, "spacing",
                             4 + hv_scale_with_text (HV_SHEET_COLUMN_WIDTH) - COLUMN_BAR_WIDTH,
                             "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (self->note, "note");

  gtk_box_append (GTK_BOX (line), self->label);
  for (int i = 0; i < HV_SIDE_COUNT; i++)
    {
      self->cells[i] = build_cell ();
      gtk_box_append (GTK_BOX (line), self->cells[i].box);
      gtk_box_append (GTK_BOX (self->bars), self->cells[i].bar);
    }
  gtk_box_append (GTK_BOX (self), line);
  gtk_box_append (GTK_BOX (self), self->bars);
  gtk_box_append (GTK_BOX (self), self->note);
}
