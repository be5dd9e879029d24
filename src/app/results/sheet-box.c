#include "app/results/sheet-box.h"

#define LEAST_WIDTH_TO_SHARE 720

struct _HvSheetBox
{
  GtkWidget parent_instance;

  GtkWidget *sheet;
};

G_DEFINE_FINAL_TYPE (HvSheetBox, hv_sheet_box, GTK_TYPE_WIDGET)

void
hv_sheet_box_add_sheet (HvSheetBox *self, GtkWidget *sheet)
{
  self->sheet = sheet;
  gtk_widget_set_parent (sheet, GTK_WIDGET (self));
}

static void
hv_sheet_box_measure (GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int other,
                      int *least, int *natural, G_GNUC_UNUSED int *least_baseline,
                      G_GNUC_UNUSED int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, least, natural, NULL,
                      NULL);
}

static void
hv_sheet_box_size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  GtkWidget *sheet = HV_SHEET_BOX (widget)->sheet;
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkAllocation place = { 0 }, content = { .height = height };

  gtk_widget_measure (sheet, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place.width, NULL, NULL);
  gtk_widget_measure (sheet, GTK_ORIENTATION_VERTICAL, place.width, &place.height, NULL, NULL,
                      NULL);
  place.x = is_mirrored ? 0 : width - place.width;
  place.height = MAX (place.height, height);
  content.width = width >= LEAST_WIDTH_TO_SHARE ? width - place.width : width;
  content.x = is_mirrored ? width - content.width : 0;
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &content, -1);
  gtk_widget_size_allocate (sheet, &place, -1);
}

static void
hv_sheet_box_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (hv_sheet_box_parent_class)->dispose (object);
}

static void
hv_sheet_box_class_init (HvSheetBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hv_sheet_box_dispose;
  GTK_WIDGET_CLASS (klass)->measure = hv_sheet_box_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = hv_sheet_box_size_allocate;
}

static void
hv_sheet_box_init (G_GNUC_UNUSED HvSheetBox *self)
{
}
