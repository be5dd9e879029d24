#include "app/sweep/key-ticks.h"
#include "study/relevance.h"

#include <glib/gi18n.h>

#include "app/editor/key-picker.h"
#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "report/changes.h"

#define SETTING "sensitivity-exceptions"

/* Stands for every topic. */
#define ALL HV_TOPIC_COUNT

typedef struct
{
  GtkCheckButton *check;
  GtkLabel *count;
  GtkToggleButton *unfold; /* these two are NULL for ALL */
  GtkWidget *keys;
} Group;

struct _HvKeyTicks
{
  GtkBox parent_instance;

  GSettings *settings;
  gboolean is_refreshing;
  bool is_ticked[HV_KEY_COUNT];
  GtkCheckButton *checks[HV_KEY_COUNT]; /* NULL for the keys that are not listed */
  Group groups[HV_TOPIC_COUNT + 1];
};

G_DEFINE_FINAL_TYPE (HvKeyTicks, hv_key_ticks, GTK_TYPE_BOX)

static guint changed_signal;

/* Those of the optional rules are left for the user to ask for. */
static gboolean
is_ticked_at_first (HvKey key)
{
  HvParams defaults;

  if (key >= HV_PARAM_KEY_COUNT || key == HV_KEY (general.seed))
    return FALSE;
  hv_params_init (&defaults);
  return hv_key_applies (key, &defaults);
}

static gboolean
is_statistic (HvKey key)
{
  return key >= HV_PARAM_KEY_COUNT;
}

static gboolean
is_in_group (HvKeyTicks *self, HvKey key, HvTopic topic)
{
  return self->checks[key] != NULL && (topic == ALL || hv_key_info (key).topic == topic);
}

gboolean
hv_key_ticks_has (HvKeyTicks *self, HvKey key)
{
  return self->is_ticked[key];
}

static void
refresh_group (HvKeyTicks *self, HvTopic topic)
{
  const Group *group = &self->groups[topic];
  guint listed = 0, ticked = 0;

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (is_in_group (self, key, topic))
      {
        listed++;
        ticked += self->is_ticked[key];
        gtk_check_button_set_active (self->checks[key], self->is_ticked[key]);
      }
  gtk_check_button_set_active (group->check, listed > 0 && ticked == listed);
  gtk_check_button_set_inconsistent (group->check, ticked > 0 && ticked < listed);
  hv_label_printf (group->count, _ ("%u of %u"), ticked, listed);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (group->check)), listed > 0);
}

static void
refresh (HvKeyTicks *self)
{
  self->is_refreshing = TRUE;
  for (HvTopic topic = 0; topic <= ALL; topic++)
    refresh_group (self, topic);
  self->is_refreshing = FALSE;
}

/* Only what differs from the first choice is stored, so a later release's parameters are in. */
static void
on_changed (HvKeyTicks *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  char name[HV_KEY_NAME_SIZE];

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (self->is_ticked[key] != is_ticked_at_first (key))
      g_ptr_array_add (names, g_strdup (hv_key_name (key, name)));
  g_settings_set_strv (self->settings, SETTING, (const char *const *) names->pdata);
  refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_toggled (HvKeyTicks *self, GtkCheckButton *check)
{
  if (self->is_refreshing)
    return;
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (self->checks[key] == check
        || (is_in_group (self, key, ALL)
            && (self->groups[ALL].check == check
                || self->groups[hv_key_info (key).topic].check == check)))
      self->is_ticked[key] = gtk_check_button_get_active (check);
  on_changed (self);
}

static GtkCheckButton *
add_check (HvKeyTicks *self, GtkWidget *box, const char *title)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                   "max-width-chars", 1, "hexpand", TRUE, NULL);
  GtkCheckButton *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, NULL);

  hv_widget_set_accessible_name (check, title);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (check));
  hv_watch (check, "toggled", on_toggled, self);
  return check;
}

static void
list_key (HvKeyTicks *self, HvKey key)
{
  g_autofree char *title = hv_key_describe (key);

  self->checks[key] = add_check (self, self->groups[hv_key_info (key).topic].keys, title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->checks[key]), _ (hv_key_info (key).help));
}

static void
add_statistic (HvKeyTicks *self, HvKey key)
{
  if (self->checks[key] == NULL)
    list_key (self, key);
  self->is_ticked[key] = true;
  gtk_toggle_button_set_active (self->groups[HV_TOPIC_UNITS].unfold, TRUE);
  on_changed (self);
}

static void
turn_arrow (GtkToggleButton *unfold)
{
  gtk_button_set_icon_name (GTK_BUTTON (unfold), gtk_toggle_button_get_active (unfold)
                                                     ? "pan-down-symbolic"
                                                     : "pan-end-symbolic");
}

static void
add_group (HvKeyTicks *self, GtkBox *card, HvTopic topic)
{
  const char *title = topic == ALL ? _ ("All keys") : _ (hv_topic_names[topic].label);
  g_autofree char *unfolding = g_strdup_printf (_ ("Show the Keys of “%s”"), title);
  GtkWidget *line = hv_box_add_box (card, GTK_ORIENTATION_HORIZONTAL, 2);
  Group *group = &self->groups[topic];

  gtk_widget_add_css_class (line, topic == ALL ? "all" : "topic");
  group->check = add_check (self, line, title);
  group->count = hv_box_add_line (line, "caption dim-label numeric");
  gtk_label_set_ellipsize (group->count, PANGO_ELLIPSIZE_NONE);
  if (topic == ALL)
    return;

  group->unfold = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "valign",
                                GTK_ALIGN_CENTER, "tooltip-text", unfolding, NULL);
  hv_widget_set_accessible_name (group->unfold, unfolding);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (group->unfold));
  group->keys = hv_box_add_box (card, GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (group->keys, "keys");
  g_object_bind_property (group->unfold, "active", group->keys, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (group->unfold, "toggled", G_CALLBACK (turn_arrow), NULL);
  turn_arrow (group->unfold);
}

static void
restore (HvKeyTicks *self)
{
  g_auto (GStrv) exceptions = g_settings_get_strv (self->settings, SETTING);
  char name[HV_KEY_NAME_SIZE];

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_key_exists (key) && key != HV_KEY (general.seed))
      {
        self->is_ticked[key] =
            is_ticked_at_first (key)
            != g_strv_contains ((const char *const *) exceptions, hv_key_name (key, name));
        if (self->is_ticked[key] || !is_statistic (key))
          list_key (self, key);
      }
}

HvKeyTicks *
hv_key_ticks_new (GSettings *settings)
{
  HvKeyTicks *self =
      g_object_new (HV_TYPE_KEY_TICKS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 9, NULL);
  GtkBox *card = hv_form_add_card (GTK_BOX (self));
  HvKeyPicker *adder = hv_key_picker_new_adder (_ ("Add a Unit Statistic"), is_statistic);

  self->settings = g_object_ref (settings);
  add_group (self, card, ALL);
  for (HvTopic topic = 0; topic < HV_TOPIC_COUNT; topic++)
    add_group (self, card, topic);
  gtk_widget_set_halign (GTK_WIDGET (adder), GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (adder));
  hv_watch (adder, "chosen", add_statistic, self);
  restore (self);
  refresh (self);
  return self;
}

static void
hv_key_ticks_finalize (GObject *object)
{
  g_clear_object (&HV_KEY_TICKS (object)->settings);
  G_OBJECT_CLASS (hv_key_ticks_parent_class)->finalize (object);
}

static void
hv_key_ticks_class_init (HvKeyTicksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_key_ticks_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "keyticks");
  changed_signal = hv_signal_new (HV_TYPE_KEY_TICKS, "changed");
}

static void
hv_key_ticks_init (G_GNUC_UNUSED HvKeyTicks *self)
{
}
