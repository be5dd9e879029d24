#include "app/results/exhibit-column.h"

#include "app/model/object.h"
#include "app/results/exhibit-view.h"

#define GAP 12
#define LEAST_HALF_WIDTH 340
#define NATURAL_WIDTH 1000

struct _HvExhibitColumn
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (HvExhibitColumn, hv_exhibit_column, GTK_TYPE_WIDGET)

static guint picked_signal;

static HvExhibit *
exhibit_of (GtkWidget *child)
{
  return hv_exhibit_view_get_exhibit (HV_EXHIBIT_VIEW (child));
}

static void
on_picked (HvExhibitColumn *self, int spot, gboolean is_activated, GtkWidget *child)
{
  g_signal_emit (self, picked_signal, 0, exhibit_of (child), spot, is_activated);
}

static GtkWidget *
next_after (GtkWidget *widget, GtkWidget *child)
{
  return child != NULL ? gtk_widget_get_next_sibling (child) : gtk_widget_get_first_child (widget);
}

/* Among `child` and those after it. */
static GtkWidget *
find_view (GtkWidget *child, const HvExhibit *exhibit)
{
  while (child != NULL
         && (exhibit_of (child)->kind != exhibit->kind
             || g_strcmp0 (exhibit_of (child)->id, exhibit->id) != 0))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

void
hv_exhibit_column_show (HvExhibitColumn *self, const HvChapter *chapter)
{
  GtkWidget *widget = GTK_WIDGET (self), *last = NULL;

  for (guint i = 0; chapter != NULL && i < chapter->exhibits->len; i++)
    {
      HvExhibit *exhibit = chapter->exhibits->pdata[i];
      GtkWidget *view = find_view (next_after (widget, last), exhibit);

      if (exhibit->flags & HV_EXHIBIT_PAGE_ONLY)
        continue;
      if (view != NULL)
        hv_exhibit_view_show (HV_EXHIBIT_VIEW (view), exhibit);
      else
        {
          view = hv_exhibit_view_new (exhibit);
          hv_watch (view, "picked", on_picked, self);
        }
      if (view != next_after (widget, last))
        gtk_widget_insert_after (view, widget, last);
      last = view;
    }
  while (next_after (widget, last) != NULL)
    gtk_widget_unparent (next_after (widget, last));
}

static int
measure_child (GtkWidget *child, GtkOrientation orientation, int other)
{
  int least;

  gtk_widget_measure (child, orientation, other, &least, NULL, NULL, NULL);
  return least;
}

static gboolean
fits_half (GtkWidget *child, int half)
{
  return child != NULL && (exhibit_of (child)->flags & HV_EXHIBIT_HALF_WIDTH)
         && half >= MAX (LEAST_HALF_WIDTH, measure_child (child, GTK_ORIENTATION_HORIZONTAL, -1));
}

/* Returns the height. It allocates only if given one, and then a long table at the end fills it. */
static int
lay_out (GtkWidget *widget, int width, int height)
{
  gboolean allocates = height > 0;
  int half = (width - GAP) / 2, y = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *next = gtk_widget_get_next_sibling (child);
      gboolean is_pair = fits_half (child, half) && fits_half (next, half);
      GtkAllocation place = { .y = y, .width = is_pair ? half : width };

      place.height = measure_child (child, GTK_ORIENTATION_VERTICAL, place.width);
      if (is_pair)
        place.height = MAX (place.height, measure_child (next, GTK_ORIENTATION_VERTICAL, half));
      if (next == NULL && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL))
        place.height = MAX (place.height, height - y);
      if (allocates)
        gtk_widget_size_allocate (child, &place, -1);
      place.x = width - half;
      if (allocates && is_pair)
        gtk_widget_size_allocate (next, &place, -1);
      if (is_pair)
        child = next;
      y += place.height + GAP;
    }
  return MAX (y - GAP, 0);
}

static void
hv_exhibit_column_measure (GtkWidget *widget, GtkOrientation orientation, int width, int *least,
                           int *natural, G_GNUC_UNUSED int *least_baseline,
                           G_GNUC_UNUSED int *natural_baseline)
{
  int least_width = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    least_width = MAX (least_width, measure_child (child, GTK_ORIENTATION_HORIZONTAL, -1));
  *least = least_width;
  *natural = MAX (least_width, NATURAL_WIDTH);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *least = *natural = width < 0 ? 0 : lay_out (widget, MAX (width, least_width), 0);
}

static void
hv_exhibit_column_size_allocate (GtkWidget *widget, int width, int height,
                                 G_GNUC_UNUSED int baseline)
{
  lay_out (widget, width, MAX (height, 1));
}

static GtkSizeRequestMode
hv_exhibit_column_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hv_exhibit_column_dispose (GObject *object)
{
  hv_exhibit_column_show (HV_EXHIBIT_COLUMN (object), NULL);
  G_OBJECT_CLASS (hv_exhibit_column_parent_class)->dispose (object);
}

static void
hv_exhibit_column_class_init (HvExhibitColumnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hv_exhibit_column_dispose;
  widget_class->measure = hv_exhibit_column_measure;
  widget_class->size_allocate = hv_exhibit_column_size_allocate;
  widget_class->get_request_mode = hv_exhibit_column_get_request_mode;
  picked_signal = g_signal_new ("picked", HV_TYPE_EXHIBIT_COLUMN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_BOOLEAN);
}

static void
hv_exhibit_column_init (G_GNUC_UNUSED HvExhibitColumn *self)
{
}
