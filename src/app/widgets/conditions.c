#include "app/widgets/conditions.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs.h"
#include "app/model/object.h"
#include "formats/values.h"

#define HV_TYPE_CONDITIONS (hv_conditions_get_type ())
G_DECLARE_FINAL_TYPE (HvConditions, hv_conditions, HV, CONDITIONS, AdwBin)

struct _HvConditions
{
  AdwBin parent_instance;

  HvSession *session;
  GtkDropDown *weather;
  GtkEditable *seed;
};

G_DEFINE_FINAL_TYPE (HvConditions, hv_conditions, ADW_TYPE_BIN)

static const HvParams *
params_of (HvConditions *self)
{
  return hv_scenario_get_params (hv_session_get_shown (self->session));
}

static void
refresh (HvConditions *self)
{
  g_autofree char *seed = hv_value_format (HV_KEY (general.seed), params_of (self)->general.seed);

  gtk_drop_down_set_selected (self->weather, params_of (self)->general.weather);
  gtk_editable_set_text (self->seed, seed);

  gboolean is_replaying = hv_session_is_replaying (self->session);

  gtk_widget_set_sensitive (GTK_WIDGET (self), !is_replaying);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               is_replaying ? _ ("Those of the run being replayed") : NULL);
}

static void
set_value (HvConditions *self, HvKey key, int32_t value)
{
  if (hv_params_get (params_of (self), key) != value)
    hv_session_set_value (self->session, key, value);
}

static void
on_weather_chosen (HvConditions *self)
{
  set_value (self, HV_KEY (general.weather), (int32_t) gtk_drop_down_get_selected (self->weather));
}

static void
on_seed_typed (HvConditions *self)
{
  HvKeyInfo info = hv_key_info (HV_KEY (general.seed));
  g_autoptr (GError) error = NULL;
  int32_t seed;

  if (hv_value_parse_as (&info, _ (info.label), gtk_editable_get_text (self->seed), &seed, &error))
    {
      set_value (self, HV_KEY (general.seed), seed);
      return;
    }
  hv_show_toast (GTK_WIDGET (self), "%s", error->message);
  refresh (self);
}

GtkWidget *
hv_conditions_new (HvSession *session)
{
  HvConditions *self = g_object_new (HV_TYPE_CONDITIONS, NULL);
  GtkStringList *choices = GTK_STRING_LIST (gtk_drop_down_get_model (self->weather));
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->session = g_object_ref (session);
  for (int weather = 0; weather < HV_WEATHER_COUNT; weather++)
    gtk_string_list_append (choices, _ (hv_weather_names[weather].label));
  refresh (self);

  hv_watch (session, "notify::shown", refresh, self);
  hv_watch (self->weather, "notify::selected", on_weather_chosen, self);
  hv_watch (self->seed, "activate", on_seed_typed, self);
  hv_watch (focus, "leave", on_seed_typed, self);
  gtk_widget_add_controller (GTK_WIDGET (self->seed), focus);
  return GTK_WIDGET (self);
}

static void
hv_conditions_finalize (GObject *object)
{
  g_clear_object (&HV_CONDITIONS (object)->session);
  G_OBJECT_CLASS (hv_conditions_parent_class)->finalize (object);
}

static void
hv_conditions_class_init (HvConditionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_conditions_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/widgets/conditions.ui");
  gtk_widget_class_bind_template_child (widget_class, HvConditions, weather);
  gtk_widget_class_bind_template_child (widget_class, HvConditions, seed);
}

static void
hv_conditions_init (HvConditions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
