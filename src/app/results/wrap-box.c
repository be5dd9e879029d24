#include "app/results/wrap-box.h"

#define GAP 6

typedef struct
{
  GtkWidget *end; /* the first child of the next line */
  int width, expanding;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
next_shown (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
width_of (GtkWidget *child, int room)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, MIN (natural, room));
}

static Line
find_line (GtkWidget *first, int room)
{
  Line line = { .end = first, .width = -GAP };

  do
    {
      line.width += GAP + width_of (line.end, room);
      line.expanding += gtk_widget_get_hexpand (line.end);
      line.end = next_shown (line.end);
    }
  while (line.end != NULL && line.width + GAP + width_of (line.end, room) <= room);
  return line;
}

/* Returns the height that the line needs. It is allocated only if `place` has a height. */
static int
lay_out_line (GtkWidget *first, Line line, int room, GtkAllocation place)
{
  int share = MAX (room - line.width, 0) / MAX (line.expanding, 1), tallest = 0;

  for (GtkWidget *child = first; child != line.end; child = next_shown (child))
    {
      int height;

      place.width = width_of (child, room) + share * gtk_widget_get_hexpand (child);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &height, NULL, NULL);
      tallest = MAX (tallest, height);
      if (place.height > 0)
        gtk_widget_size_allocate (child, &place, -1);
      place.x += place.width + GAP;
    }
  return tallest;
}

static int
lay_out (GtkWidget *widget, int room, gboolean allocates)
{
  int y = 0;

  for (GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget)); first != NULL;)
    {
      Line line = find_line (first, room);
      int height = lay_out_line (first, line, room, (GtkAllocation){ 0 });

      if (allocates)
        lay_out_line (first, line, room, (GtkAllocation){ .y = y, .height = height });
      y += height + GAP;
      first = line.end;
    }
  return MAX (y - GAP, 0);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int width, int *least, int *natural,
         G_GNUC_UNUSED int *least_baseline, G_GNUC_UNUSED int *natural_baseline)
{
  *least = *natural = 0;
  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;
       child = next_shown (child))
    {
      *least = MAX (*least, width_of (child, 0));
      *natural += (*natural > 0 ? GAP : 0) + width_of (child, G_MAXINT);
    }
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *least = *natural = lay_out (widget, width < 0 ? *natural : width, FALSE);
}

static void
allocate (GtkWidget *widget, int width, G_GNUC_UNUSED int height, G_GNUC_UNUSED int baseline)
{
  lay_out (widget, width, TRUE);
}

static GtkSizeRequestMode
get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkWidget *
hv_wrap_box_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_layout_manager (box, gtk_custom_layout_new (get_request_mode, measure, allocate));
  return box;
}
