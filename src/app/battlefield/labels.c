#include "app/battlefield/labels.h"

#include <adwaita.h>
#include <math.h>

#include "chart/palette.h"
#include "render/labels.h"

#define PADDING_X 7
#define PADDING_Y 2

static const GdkRGBA pill_colour = { 0.07F, 0.08F, 0.1F, 0.62F };
static const GdkRGBA stark_pill_colour = { 0, 0, 0, 1 };
static const GdkRGBA text_colour = { 1, 1, 1, 1 };

static void
set_text (PangoLayout *layout, const HvLabel *label)
{
  PangoAttrList *attributes = pango_attr_list_new ();
  gboolean is_objective = label->kind == HV_LABEL_OBJECTIVE;
  g_autofree char *text = label->heading != NULL
                              ? g_strconcat (label->heading, "\u2002", label->text, NULL)
                              : g_strdup (label->text);

  pango_attr_list_insert (attributes, pango_attr_scale_new (is_objective ? 0.92 : 0.78));
  if (is_objective || label->kind == HV_LABEL_CROSSING)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  if (label->heading != NULL)
    {
      PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

      bold->end_index = strlen (label->heading);
      pango_attr_list_insert (attributes, bold);
    }
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_text (layout, text, -1);
}

static void
measure (HvLabel *label, void *layout)
{
  int width, height;

  set_text (layout, label);
  pango_layout_get_pixel_size (layout, &width, &height);
  label->width = width + 2 * PADDING_X;
  label->height = height + 2 * PADDING_Y;
}

static GdkRGBA
colour_of (const HvLabel *label)
{
  gboolean is_stark = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  uint32_t shade = hv_side_shade (label->side);

  if (label->kind != HV_LABEL_TAG)
    return is_stark ? stark_pill_colour : pill_colour;
  return (GdkRGBA){ (shade >> 16) / 255.0F, (shade >> 8 & 255) / 255.0F, (shade & 255) / 255.0F,
                    is_stark ? 1 : 0.92F };
}

static void
draw (GtkSnapshot *snapshot, PangoLayout *layout, const HvLabel *label)
{
  GdkRGBA colour = colour_of (label);
  GskRoundedRect pill;

  gsk_rounded_rect_init_from_rect (&pill, &GRAPHENE_RECT_INIT (0, 0, label->width, label->height),
                                   label->height / 2);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (label->x), roundf (label->y)));
  gtk_snapshot_push_rounded_clip (snapshot, &pill);
  gtk_snapshot_append_color (snapshot, &colour, &pill.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (PADDING_X, PADDING_Y));
  set_text (layout, label);
  gtk_snapshot_append_layout (snapshot, layout, &text_colour);
  gtk_snapshot_restore (snapshot);
}

/* Whether one of the controls that float over the view lies on the label. */
static gboolean
is_covered (GtkWidget *view, const HvLabel *label)
{
  graphene_rect_t place = GRAPHENE_RECT_INIT (label->x, label->y, label->width, label->height);
  graphene_rect_t bounds;

  for (GtkWidget *over = gtk_widget_get_next_sibling (view); over != NULL;
       over = gtk_widget_get_next_sibling (over))
    if (gtk_widget_has_css_class (over, "over-scene") && gtk_widget_get_visible (over)
        && gtk_widget_compute_bounds (over, view, &bounds)
        && graphene_rect_intersection (&bounds, &place, NULL))
      return TRUE;
  return FALSE;
}

void
hv_snapshot_labels (GtkSnapshot *snapshot, GtkWidget *widget, const HvFrame *frame)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  HvLabel labels[HV_MAX_LABELS];
  int count = hv_labels_place (frame, measure, layout, labels);

  for (int i = 0; i < count; i++)
    if (!is_covered (widget, &labels[i]))
      draw (snapshot, layout, &labels[i]);
}
