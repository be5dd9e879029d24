#include "app/twin/split.h"

#define GAP 2

struct _HvSplit
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (HvSplit, hv_split, GTK_TYPE_WIDGET)

/* The most that either child needs. */
static int
least_size (GtkWidget *widget, GtkOrientation orientation)
{
  int most = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int minimum;

      gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);
      most = MAX (most, minimum);
    }
  return most;
}

/* It asks for room to stack them, which always serves. */
static void
hv_split_measure (GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                  int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  int least = least_size (widget, orientation);

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? 2 * least + GAP : least;
  *minimum_baseline = *natural_baseline = -1;
}

static void
hv_split_size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  gboolean is_stacked =
      width < height || (width - GAP) / 2 < least_size (widget, GTK_ORIENTATION_HORIZONTAL);
  GtkAllocation place = { 0, 0, is_stacked ? width : (width - GAP) / 2,
                          is_stacked ? (height - GAP) / 2 : height };

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &place, -1);
  place.x = width - place.width;
  place.y = height - place.height;
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &place, -1);
}

GtkWidget *
hv_split_new (GtkWidget *first, GtkWidget *second)
{
  GtkWidget *self = g_object_new (HV_TYPE_SPLIT, NULL);

  gtk_widget_set_parent (first, self);
  gtk_widget_set_parent (second, self);
  return self;
}

static void
hv_split_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (hv_split_parent_class)->dispose (object);
}

static void
hv_split_class_init (HvSplitClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hv_split_dispose;
  GTK_WIDGET_CLASS (klass)->measure = hv_split_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = hv_split_size_allocate;
}

static void
hv_split_init (G_GNUC_UNUSED HvSplit *self)
{
}
