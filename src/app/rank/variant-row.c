#include "app/rank/variant-row.h"

#include <glib/gi18n.h>

#include "app/editor/key-picker.h"
#include "app/editor/value-field.h"
#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "report/changes.h"

#define SPACING 6

/* The line for one key. */
typedef struct
{
  HvKey key;
  GtkWidget *box, *remove;
  GtkLabel *baseline;
  HvValueField *field;
} Change;

struct _HvVariantRow
{
  GtkBox parent_instance;

  HvSession *session;
  HvVariant *variant;
  GtkToggleButton *header;
  GtkImage *arrow;
  GtkLabel *title, *summary, *fault;

  /* A list may have hundreds of rows, so these are built when it first unfolds. */
  GtkWidget *editor, *name, *lines;
  HvKeyPicker *adder;
  GArray *changes;
};

G_DEFINE_FINAL_TYPE (HvVariantRow, hv_variant_row, GTK_TYPE_BOX)

static guint edited_signal, duplicate_signal, remove_signal;

static Change *
change_at (HvVariantRow *self, guint place)
{
  return &g_array_index (self->changes, Change, place);
}

static void
refresh (HvVariantRow *self)
{
  HvScenario *baseline = hv_session_get_scenario (self->session);
  g_autoptr (HvScenario) scenario = hv_variant_apply (self->variant, baseline);
  g_autofree char *changes = hv_changes_phrase (baseline, scenario);
  const char *name = *self->variant->name != '\0' ? self->variant->name : _ ("No name");

  hv_label_show (self->title, name);
  hv_label_show (self->summary, *changes != '\0' ? changes : _ ("The same as the baseline"));
  hv_widget_set_accessible_name (self->header, name);
  for (guint i = 0; i < self->changes->len; i++)
    {
      HvKey key = change_at (self, i)->key;
      g_autofree char *value = hv_key_describe_value (key, hv_scenario_get_value (baseline, key));

      hv_label_printf (change_at (self, i)->baseline, _ ("Baseline: %s"), value);
    }
}

static void
on_edited (HvVariantRow *self)
{
  hv_variant_set_name (self->variant, gtk_editable_get_text (GTK_EDITABLE (self->name)));
  for (guint i = 0; i < self->changes->len; i++)
    hv_variant_set (self->variant, change_at (self, i)->key,
                    hv_value_field_get_value (change_at (self, i)->field));
  refresh (self);
  g_signal_emit (self, edited_signal, 0);
}

static void
remove_change (HvVariantRow *self, GtkWidget *button)
{
  guint place = 0;

  while (change_at (self, place)->remove != button)
    place++;

  const Change change = *change_at (self, place);

  gtk_widget_grab_focus (GTK_WIDGET (self->adder));
  g_array_remove_index (self->changes, place);
  hv_variant_unset (self->variant, change.key);
  gtk_box_remove (GTK_BOX (self->lines), change.box);
  on_edited (self);
}

static HvValueField *
add_change (HvVariantRow *self, HvKey key)
{
  g_autofree char *title = hv_key_describe (key);
  g_autofree char *removal = g_strdup_printf (_ ("Leave “%s” Alone"), title);
  Change change = { .key = key,
                    .box = hv_box_add_box (self->lines, GTK_ORIENTATION_HORIZONTAL, 2),
                    .field = hv_value_field_new () };
  GtkWidget *labels = hv_box_add_box (change.box, GTK_ORIENTATION_VERTICAL, 0);

  hv_form_add_label (GTK_BOX (labels), title, NULL);
  change.baseline = hv_form_add_note (GTK_BOX (labels), NULL, "dim-label");
  gtk_widget_set_tooltip_text (labels, _ (hv_key_info (key).help));
  hv_value_field_set_key (change.field, key, hv_session_get_scenario (self->session), NULL);
  gtk_box_append (GTK_BOX (change.box), GTK_WIDGET (change.field));
  change.remove = hv_box_add_icon_button (change.box, "window-close-symbolic", removal);
  hv_watch (change.field, "edited", on_edited, self);
  hv_watch (change.remove, "clicked", remove_change, self);
  g_array_append_val (self->changes, change);
  return change.field;
}

static void
on_key_chosen (HvVariantRow *self, HvKey key)
{
  HvValueField *field = NULL;

  for (guint i = 0; i < self->changes->len; i++)
    if (change_at (self, i)->key == key)
      field = change_at (self, i)->field;
  gtk_widget_grab_focus (GTK_WIDGET (field != NULL ? field : add_change (self, key)));
  on_edited (self);
}

static void
ask_to_duplicate (HvVariantRow *self)
{
  g_signal_emit (self, duplicate_signal, 0);
}

static void
ask_to_remove (HvVariantRow *self)
{
  g_signal_emit (self, remove_signal, 0);
}

static void
build_editor (HvVariantRow *self)
{
  self->editor = hv_box_add_box (self, GTK_ORIENTATION_VERTICAL, SPACING);
  gtk_widget_add_css_class (self->editor, "editor");
  gtk_box_reorder_child_after (GTK_BOX (self), self->editor, GTK_WIDGET (self->header));

  self->name = g_object_new (GTK_TYPE_ENTRY, "text", self->variant->name, "placeholder-text",
                             _ ("Name"), "width-chars", 1, NULL);
  hv_widget_set_accessible_name (self->name, _ ("Name of the variant"));
  gtk_box_append (GTK_BOX (self->editor), self->name);
  self->lines = hv_box_add_box (self->editor, GTK_ORIENTATION_VERTICAL, SPACING);
  for (guint i = 0; i < self->variant->settings->len; i++)
    {
      const HvSetting *setting = &g_array_index (self->variant->settings, HvSetting, i);

      hv_value_field_set_value (add_change (self, setting->key), setting->value);
    }

  GtkWidget *foot = hv_box_add_box (self->editor, GTK_ORIENTATION_HORIZONTAL, 2);

  self->adder = hv_key_picker_new_adder (_ ("Add a Change"), NULL);
  gtk_widget_set_halign (GTK_WIDGET (self->adder), GTK_ALIGN_START);
  gtk_widget_set_hexpand (GTK_WIDGET (self->adder), TRUE);
  gtk_box_append (GTK_BOX (foot), GTK_WIDGET (self->adder));
  hv_watch (hv_box_add_icon_button (foot, "edit-copy-symbolic", _ ("Duplicate Variant")), "clicked",
            ask_to_duplicate, self);
  hv_watch (hv_box_add_icon_button (foot, "user-trash-symbolic", _ ("Remove Variant")), "clicked",
            ask_to_remove, self);
  hv_watch (self->adder, "chosen", on_key_chosen, self);
  hv_watch (self->name, "changed", on_edited, self);
  hv_watch (self->name, "activate", gtk_widget_grab_focus, self->adder);
  refresh (self);
}

static void
on_toggled (HvVariantRow *self)
{
  gboolean is_open = gtk_toggle_button_get_active (self->header);

  if (self->editor == NULL)
    build_editor (self);
  gtk_widget_set_visible (self->editor, is_open);
  gtk_image_set_from_icon_name (self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
}

void
hv_variant_row_edit (HvVariantRow *self)
{
  gtk_toggle_button_set_active (self->header, TRUE);
  gtk_widget_grab_focus (self->name);
}

const HvVariant *
hv_variant_row_get_variant (HvVariantRow *self)
{
  return self->variant;
}

const char *
hv_variant_row_get_fault (HvVariantRow *self)
{
  const char *fault = NULL;

  for (guint i = 0; i < self->changes->len && fault == NULL; i++)
    fault = hv_value_field_get_fault (change_at (self, i)->field);
  return fault;
}

void
hv_variant_row_show_fault (HvVariantRow *self, const char *fault)
{
  hv_label_show (self->fault, fault);
}

HvVariantRow *
hv_variant_row_new (HvSession *session, const HvVariant *variant)
{
  HvVariantRow *self =
      g_object_new (HV_TYPE_VARIANT_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->session = g_object_ref (session);
  self->variant = hv_variant_copy (variant);
  hv_watch (session, "notify::scenario", refresh, self);
  refresh (self);
  return self;
}

static gboolean
hv_variant_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_VARIANT_ROW (widget)->header));
}

static void
hv_variant_row_finalize (GObject *object)
{
  HvVariantRow *self = HV_VARIANT_ROW (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->variant, hv_variant_free);
  g_array_unref (self->changes);
  G_OBJECT_CLASS (hv_variant_row_parent_class)->finalize (object);
}

static void
hv_variant_row_class_init (HvVariantRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_variant_row_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_variant_row_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "variantrow");
  edited_signal = hv_signal_new (HV_TYPE_VARIANT_ROW, "edited");
  duplicate_signal = hv_signal_new (HV_TYPE_VARIANT_ROW, "duplicate");
  remove_signal = hv_signal_new (HV_TYPE_VARIANT_ROW, "remove");
}

static void
hv_variant_row_init (HvVariantRow *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *labels = hv_box_add_box (line, GTK_ORIENTATION_VERTICAL, 0);

  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  self->title = hv_box_add_line (labels, "heading");
  self->summary = hv_form_add_note (GTK_BOX (labels), NULL, "dim-label");
  self->arrow = GTK_IMAGE (gtk_image_new_from_icon_name ("pan-end-symbolic"));
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (self->arrow));
  self->header = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", line, "has-frame", FALSE, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->header));
  self->fault = hv_form_add_note (GTK_BOX (self), NULL, "error");
  hv_label_show (self->fault, NULL);
  hv_watch (self->header, "toggled", on_toggled, self);
}
