#include "app/widgets/transport.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/night.h"
#include "app/model/object.h"
#include "app/widgets/bookmarks.h"
#include "app/widgets/helpers.h"
#include "app/widgets/timeline.h"
#include "chart/scale.h"
#include "engine/inspect.h"

struct _HvTransport
{
  AdwBin parent_instance;

  HvSession *session;
  guint tick;
  gint64 ticked_at;

  GtkButton *play;
  GtkLabel *elapsed, *daytime;
  GtkImage *sky;
  HvTimeline *timeline;
  HvBookmarksButton *bookmarks;
};

G_DEFINE_FINAL_TYPE (HvTransport, hv_transport, ADW_TYPE_BIN)

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
  HvTransport *self = HV_TRANSPORT (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->ticked_at != 0)
    hv_session_advance_clock (self->session, (double) (now - self->ticked_at) / G_USEC_PER_SEC);
  self->ticked_at = now;
  return G_SOURCE_CONTINUE;
}

static void
show_playing (HvTransport *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean playing = hv_session_get_playing (self->session);
  const char *name = playing ? _ ("Pause") : _ ("Play");

  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), name);
  hv_widget_set_accessible_name (self->play, name);

  if (self->tick != 0)
    gtk_widget_remove_tick_callback (widget, self->tick);
  self->tick = playing ? gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL) : 0;
  self->ticked_at = 0;
}

static void
show_clocks (HvTransport *self)
{
  const HvMoment *moment = hv_session_get_latest (self->session);
  const HvParams *params = hv_scenario_get_params (
      moment != NULL ? moment->scenario : hv_session_get_shown (self->session));
  int32_t step = moment != NULL ? moment->world->step : 0;
  HvClock clock = hv_clock_at (params, step);
  g_autofree char *elapsed = hv_format_seconds ((double) step / HV_STEPS_PER_SECOND);
  g_autofree char *limit =
      hv_format_seconds ((double) hv_session_get_limit (self->session) / HV_STEPS_PER_SECOND);
  g_autofree char *tooltip =
      g_strdup_printf (_ ("Simulated time and its limit, in minutes and seconds (step %d)"), step);

  hv_label_printf (self->elapsed, "%s / %s", elapsed, limit);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->elapsed), tooltip);
  hv_label_printf (self->daytime, _ ("Day %d · %02d:%02d"), clock.day, clock.second_of_day / 3600,
                   clock.second_of_day / 60 % 60);

  const char *sky =
      hv_clock_shows_night (clock) ? "weather-clear-night-symbolic" : "weather-clear-symbolic";

  if (g_strcmp0 (gtk_image_get_icon_name (self->sky), sky) != 0)
    gtk_image_set_from_icon_name (self->sky, sky);
}

GtkWidget *
hv_transport_new (HvSession *session, HvViewpoint *viewpoint)
{
  HvTransport *self = g_object_new (HV_TYPE_TRANSPORT, NULL);

  self->session = g_object_ref (session);
  hv_timeline_bind (self->timeline, session, viewpoint);
  hv_bookmarks_button_bind (self->bookmarks, session, viewpoint);
  gtk_widget_set_visible (GTK_WIDGET (self->bookmarks), hv_session_get_follower (session) == NULL);
  hv_watch (session, "notify::playing", show_playing, self);
  hv_watch (session, "changed", show_clocks, self);
  show_playing (self);
  show_clocks (self);
  return GTK_WIDGET (self);
}

void
hv_transport_show_chances (GtkWidget *transport, HvStudies *studies)
{
  hv_timeline_show_chances (HV_TRANSPORT (transport)->timeline, studies);
}

static void
hv_transport_finalize (GObject *object)
{
  g_clear_object (&HV_TRANSPORT (object)->session);
  G_OBJECT_CLASS (hv_transport_parent_class)->finalize (object);
}

static void
hv_transport_class_init (HvTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_transport_finalize;
  g_type_ensure (HV_TYPE_BOOKMARKS_BUTTON);
  g_type_ensure (HV_TYPE_TIMELINE);
  gtk_widget_class_set_css_name (widget_class, "transport");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/widgets/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, HvTransport, play);
  gtk_widget_class_bind_template_child (widget_class, HvTransport, elapsed);
  gtk_widget_class_bind_template_child (widget_class, HvTransport, daytime);
  gtk_widget_class_bind_template_child (widget_class, HvTransport, sky);
  gtk_widget_class_bind_template_child (widget_class, HvTransport, timeline);
  gtk_widget_class_bind_template_child (widget_class, HvTransport, bookmarks);
}

static void
hv_transport_init (HvTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
