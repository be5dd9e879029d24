#include "app/widgets/result-overlay.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "app/widgets/sheet-view.h"
#include "app/widgets/text-scale.h"
#include "briefing/briefing.h"

#define CARD_WIDTH 600
#define MARGIN 6

#define HV_TYPE_RESULT_OVERLAY (hv_result_overlay_get_type ())
G_DECLARE_FINAL_TYPE (HvResultOverlay, hv_result_overlay, HV, RESULT_OVERLAY, GtkWidget)

struct _HvResultOverlay
{
  GtkWidget parent_instance;

  HvSession *session;
  HvSheetView *view;
  gboolean is_dismissed; /* until the end is left and reached again */

  GtkWidget *card, *body, *buttons, *keep_viewing, *reminder, *show_result;
  GtkLabel *winner, *reason;
};

G_DEFINE_FINAL_TYPE (HvResultOverlay, hv_result_overlay, GTK_TYPE_WIDGET)

static void
show_result (HvResultOverlay *self, const HvOutlook *outlook)
{
  HvSide winner = hv_verdict_winner (outlook->world);
  g_autofree char *reason = hv_verdict_explain (outlook);
  g_autoptr (HvSheet) sheet = hv_brief_result (outlook);

  hv_label_show (self->winner, winner == HV_ATTACKER ? _ ("Ember Wins") : _ ("Granite Wins"));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    hv_widget_set_css_class (self->winner, hv_side_names[side].key, side == (int) winner);
  hv_label_show (self->reason, reason);
  hv_widget_set_accessible_name (self->card, gtk_label_get_text (self->winner));
  hv_sheet_view_show (self->view, sheet);
}

static void
refresh (HvResultOverlay *self)
{
  HvOutlook outlook;
  gboolean has_ended = hv_session_get_outlook (self->session, &outlook)
                       && hv_moment_is_final (hv_session_get_moment (self->session));

  self->is_dismissed = self->is_dismissed && has_ended;
  if (has_ended && !self->is_dismissed)
    show_result (self, &outlook);
  gtk_widget_set_visible (self->card, !self->is_dismissed);
  gtk_widget_set_visible (self->reminder, self->is_dismissed);
  gtk_widget_set_visible (GTK_WIDGET (self), has_ended);
}

static void
dismiss (HvResultOverlay *self)
{
  self->is_dismissed = TRUE;
  refresh (self);
  gtk_widget_grab_focus (
      gtk_overlay_get_child (GTK_OVERLAY (gtk_widget_get_parent (GTK_WIDGET (self)))));
}

static void
recall (HvResultOverlay *self)
{
  self->is_dismissed = FALSE;
  refresh (self);
  gtk_widget_grab_focus (self->keep_viewing);
}

HV_WIDGET_ACTION (on_dismiss) { dismiss (HV_RESULT_OVERLAY (widget)); }

GtkWidget *
hv_result_overlay_new (HvSession *session)
{
  HvResultOverlay *self = g_object_new (HV_TYPE_RESULT_OVERLAY, NULL);

  self->session = g_object_ref (session);
  hv_watch (session, "changed", refresh, self);
  hv_watch (self->keep_viewing, "clicked", dismiss, self);
  hv_watch (self->show_result, "clicked", recall, self);
  return GTK_WIDGET (self);
}

/* The least that a widget needs, given its other dimension or -1. */
static int
least (GtkWidget *widget, GtkOrientation orientation, int other)
{
  int size;

  gtk_widget_measure (widget, orientation, other, &size, NULL, NULL, NULL);
  return size;
}

static void
place (GtkWidget *child, GtkAllocation box)
{
  box.width = MAX (box.width, least (child, GTK_ORIENTATION_HORIZONTAL, -1));
  box.height = MAX (box.height, least (child, GTK_ORIENTATION_VERTICAL, box.width));
  gtk_widget_size_allocate (child, &box, -1);
}

/* A scrolled window would not ask for the height that its wrapped content has at this width. */
static void
hv_result_overlay_size_allocate (GtkWidget *widget, int width, int height,
                                 G_GNUC_UNUSED int baseline)
{
  HvResultOverlay *self = HV_RESULT_OVERLAY (widget);

  if (self->is_dismissed)
    {
      place (self->reminder, (GtkAllocation){ 0, 0, width, height });
      return;
    }

  int across = MAX (MIN (hv_scale_with_text (CARD_WIDTH), width - 2 * MARGIN),
                    least (self->body, GTK_ORIENTATION_HORIZONTAL, -1));
  int down = MIN (least (self->body, GTK_ORIENTATION_VERTICAL, across)
                      + least (self->buttons, GTK_ORIENTATION_VERTICAL, -1),
                  height - 2 * MARGIN);

  place (self->card, (GtkAllocation){ (width - across) / 2, (height - down) / 2, across, down });
}

static gboolean
hv_result_overlay_contains (G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED double x,
                            G_GNUC_UNUSED double y)
{
  return FALSE;
}

static void
hv_result_overlay_dispose (GObject *object)
{
  HvResultOverlay *self = HV_RESULT_OVERLAY (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  g_clear_pointer (&self->card, gtk_widget_unparent);
  g_clear_pointer (&self->reminder, gtk_widget_unparent);
  G_OBJECT_CLASS (hv_result_overlay_parent_class)->dispose (object);
}

static void
hv_result_overlay_class_init (HvResultOverlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hv_result_overlay_dispose;
  widget_class->size_allocate = hv_result_overlay_size_allocate;
  widget_class->contains = hv_result_overlay_contains;
  gtk_widget_class_install_action (widget_class, "result.dismiss", NULL, on_dismiss);
  hv_widget_class_bind_keys (widget_class, "Escape", "result.dismiss");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/widgets/result-overlay.ui");
  gtk_widget_class_bind_template_child (widget_class, HvResultOverlay, card);
  gtk_widget_class_bind_template_child (widget_class, HvResultOverlay, body);
  gtk_widget_class_bind_template_child (widget_class, HvResultOverlay, buttons);
  gtk_widget_class_bind_template_child (widget_class, HvResultOverlay, keep_viewing);
  gtk_widget_class_bind_template_child (widget_class, HvResultOverlay, reminder);
  gtk_widget_class_bind_template_child (widget_class, HvResultOverlay, show_result);
  gtk_widget_class_bind_template_child (widget_class, HvResultOverlay, winner);
  gtk_widget_class_bind_template_child (widget_class, HvResultOverlay, reason);
}

static void
hv_result_overlay_init (HvResultOverlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->view = hv_sheet_view_new ();
  gtk_box_append (GTK_BOX (self->body), GTK_WIDGET (self->view));
}
