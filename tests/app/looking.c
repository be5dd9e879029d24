/* The half of the harness that only looks: finding widgets, and reading pixels. */
#include "harness.h"

typedef gboolean (*Matcher) (GtkWidget *widget, gconstpointer wanted);

static GtkWidget *
search (GtkWidget *widget, Matcher matches, gconstpointer wanted)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, wanted))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, wanted);
  return found;
}

static gboolean
is_called (GtkWidget *widget, gconstpointer name)
{
  return g_str_equal (gtk_widget_get_name (widget), name)
         || g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0
         || (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), name));
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

static gboolean
contains (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

GtkWidget *
hv_test_find (gpointer root, const char *name)
{
  return search (root, is_called, name);
}

GtkWidget *
hv_test_find_type (gpointer root, GType type)
{
  return search (root, has_type, &type);
}

gboolean
hv_test_shows (gpointer root, const char *text)
{
  return search (root, contains, text) != NULL;
}

HvBattleView *
hv_test_view (HvTestWindow *test)
{
  return HV_BATTLE_VIEW (hv_test_find_type (test->window, HV_TYPE_BATTLE_VIEW));
}

HvFrame
hv_test_frame (HvTestWindow *test)
{
  HvFrame frame;

  g_assert_true (hv_battle_view_get_frame (hv_test_view (test), &frame));
  return frame;
}

cairo_surface_t *
hv_test_capture (gpointer widget)
{
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (picture);

  gdk_paintable_snapshot (paintable, snapshot, width, height);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  g_assert_nonnull (node);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

int
hv_test_count_pixels (cairo_surface_t *picture, guint32 colour, int tolerance)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  int total = cairo_image_surface_get_width (picture) * cairo_image_surface_get_height (picture);
  int count = 0;

  for (int i = 0; i < total; i++)
    {
      gboolean is_near = pixels[i] >> 24 == 255;

      for (int shift = 0; shift < 24; shift += 8)
        is_near &=
            ABS ((int) (pixels[i] >> shift & 255) - (int) (colour >> shift & 255)) <= tolerance;
      count += is_near;
    }
  return count;
}
