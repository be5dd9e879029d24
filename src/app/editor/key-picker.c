#include "app/editor/key-picker.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/search-list.h"
#include "app/widgets/helpers.h"
#include "app/widgets/inner-buttons.h"
#include "report/changes.h"

#define LIST_WIDTH 340

struct _HvKeyPicker
{
  AdwBin parent_instance;

  HvKey key;
  char *prompt;
  gboolean is_adder;
  gboolean (*offers) (HvKey key);
  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (HvKeyPicker, hv_key_picker, ADW_TYPE_BIN)

static guint chosen_signal;

HvKey
hv_key_picker_get_key (HvKeyPicker *self)
{
  return self->key;
}

void
hv_key_picker_set_key (HvKeyPicker *self, HvKey key)
{
  g_autofree char *title = key != HV_NONE ? hv_key_describe (key) : g_strdup (self->prompt);

  self->key = key;
  hv_search_button_set_title (self->button, title);
}

static void
on_chosen (HvKeyPicker *self, HvKey key)
{
  gtk_menu_button_popdown (self->button);
  if (!self->is_adder)
    hv_key_picker_set_key (self, key);
  g_signal_emit (self, chosen_signal, 0, key);
}

static void
offer (HvSearchList *list, HvKey key)
{
  char name[HV_KEY_NAME_SIZE];
  HvKeyInfo info = hv_key_info (key);
  g_autofree char *title = hv_key_describe (key);
  g_autofree char *help = g_strjoin ("\n", _ (info.help), hv_key_name (key, name), NULL);
  GtkBox *row = hv_search_list_add (list, key, title, help);

  hv_search_list_add_words (row, name);
  if (info.side != HV_NONE)
    hv_search_list_add_words (row, _ (hv_side_names[info.side].label));
  for (int value = 0; info.choices != NULL && value <= info.max; value++)
    hv_search_list_add_words (row, _ (info.choices[value].label));
}

/* There are hundreds of rows, so they wait until they are wanted. */
static void
make_popover (GtkMenuButton *button, gpointer data)
{
  HvKeyPicker *self = data;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  HvSearchList *list = hv_search_list_new (_ ("Search parameters and statistics"));

  for (HvTopic topic = 0; topic < HV_TOPIC_COUNT; topic++)
    for (HvKey key = 0; key < HV_KEY_COUNT; key++)
      if (hv_key_exists (key) && hv_key_info (key).topic == topic && key != HV_KEY (general.seed)
          && (self->offers == NULL || self->offers (key)))
        offer (list, key);
  gtk_widget_set_size_request (GTK_WIDGET (list), LIST_WIDTH, -1);
  hv_watch (list, "chosen", on_chosen, self);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", list, NULL));
}

HvKeyPicker *
hv_key_picker_new (const char *prompt, gboolean (*offers) (HvKey key))
{
  HvKeyPicker *self = g_object_new (HV_TYPE_KEY_PICKER, NULL);

  self->prompt = g_strdup (prompt);
  self->offers = offers;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), prompt);
  hv_name_inner_buttons (GTK_WIDGET (self));
  hv_key_picker_set_key (self, HV_NONE);
  return self;
}

HvKeyPicker *
hv_key_picker_new_adder (const char *prompt, gboolean (*offers) (HvKey key))
{
  HvKeyPicker *self = hv_key_picker_new (prompt, offers);

  self->is_adder = TRUE;
  return self;
}

static gboolean
hv_key_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_KEY_PICKER (widget)->button));
}

static void
hv_key_picker_finalize (GObject *object)
{
  g_free (HV_KEY_PICKER (object)->prompt);
  G_OBJECT_CLASS (hv_key_picker_parent_class)->finalize (object);
}

static void
hv_key_picker_class_init (HvKeyPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_key_picker_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_key_picker_grab_focus;
  chosen_signal = g_signal_new ("chosen", HV_TYPE_KEY_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
hv_key_picker_init (HvKeyPicker *self)
{
  self->button = hv_search_button_new (make_popover, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
