#include "app/plan/chooser.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"

#define HV_TYPE_PLAN_CHOOSER (hv_plan_chooser_get_type ())
G_DECLARE_FINAL_TYPE (HvPlanChooser, hv_plan_chooser, HV, PLAN_CHOOSER, GtkBox)

struct _HvPlanChooser
{
  GtkBox parent_instance;

  HvMapEditor *editor;
  HvPlanView *view;
  GtkDropDown *list;
  GArray *features; /* HvFeature, as they are listed */
  GStrv names;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (HvPlanChooser, hv_plan_chooser, GTK_TYPE_BOX)

static GStrv
list_features (HvPlanChooser *self)
{
  const HvMapSpec *spec = hv_map_editor_get_spec (self->editor);
  HvPlanLayer layer = hv_tool_get_layer (hv_map_editor_get_grip (self->editor)->tool);
  g_autoptr (GArray) all = hv_features_list (spec);
  GPtrArray *names = g_ptr_array_new ();

  g_array_set_size (self->features, 1);
  g_ptr_array_add (names, g_strdup (_ ("The whole map")));
  for (guint i = 0; i < all->len; i++)
    {
      HvFeature feature = g_array_index (all, HvFeature, i);

      if (!hv_plan_layer_has (layer, feature))
        continue;
      g_array_append_val (self->features, feature);
      g_ptr_array_add (names, hv_feature_describe (spec, feature));
    }
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static void
refresh (HvPlanChooser *self)
{
  HvFeature selected = hv_map_editor_get_grip (self->editor)->selected;
  GtkStringList *model = GTK_STRING_LIST (gtk_drop_down_get_model (self->list));
  g_auto (GStrv) old = self->names;

  self->is_showing = TRUE;
  self->names = list_features (self);
  if (old == NULL || !g_strv_equal ((const char *const *) old, (const char *const *) self->names))
    gtk_string_list_splice (model, 0, g_list_model_get_n_items (G_LIST_MODEL (model)),
                            (const char *const *) self->names);
  for (guint i = 0; i < self->features->len; i++)
    if (hv_feature_equal (g_array_index (self->features, HvFeature, i), selected))
      gtk_drop_down_set_selected (self->list, i);
  self->is_showing = FALSE;
}

static void
on_chosen (HvPlanChooser *self)
{
  guint index = gtk_drop_down_get_selected (self->list);
  HvPoint at;

  if (self->is_showing || index >= self->features->len)
    return;
  hv_map_editor_select (self->editor, g_array_index (self->features, HvFeature, index));
  if (hv_map_editor_get_focus (self->editor, &at))
    hv_plan_view_reveal (self->view, at);
}

static void
add_button (HvPlanChooser *self, const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "action-name", action, "has-frame", FALSE, NULL);

  hv_widget_set_accessible_name (button, name);
  gtk_box_append (GTK_BOX (self), button);
}

GtkWidget *
hv_plan_chooser_new (HvMapEditor *editor, HvPlanView *view)
{
  HvPlanChooser *self = g_object_new (HV_TYPE_PLAN_CHOOSER, "spacing", 3, NULL);

  self->editor = g_object_ref (editor);
  self->view = view;
  self->list = GTK_DROP_DOWN (
      gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)),
                         gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string")));
  gtk_drop_down_set_enable_search (self->list, TRUE);
  hv_drop_down_shorten (self->list, 8);
  gtk_widget_set_hexpand (GTK_WIDGET (self->list), TRUE);
  hv_widget_set_accessible_name (self->list, _ ("Selection"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
  add_button (self, "edit-copy-symbolic", _ ("Add Another"), "map.duplicate");
  add_button (self, "user-trash-symbolic", _ ("Remove"), "map.remove");
  hv_watch (editor, "changed", refresh, self);
  hv_watch (self->list, "notify::selected", on_chosen, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_plan_chooser_finalize (GObject *object)
{
  HvPlanChooser *self = HV_PLAN_CHOOSER (object);

  g_strfreev (self->names);
  g_array_unref (self->features);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (hv_plan_chooser_parent_class)->finalize (object);
}

static void
hv_plan_chooser_class_init (HvPlanChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_plan_chooser_finalize;
}

static void
hv_plan_chooser_init (HvPlanChooser *self)
{
  self->features = g_array_new (FALSE, TRUE, sizeof (HvFeature));
}
