#include "app/editor/key-pair.h"

#include <glib/gi18n.h>

#include "app/editor/group.h"
#include "app/editor/key-field.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "report/changes.h"
#include "study/comparison.h"

struct _HvKeyPair
{
  GtkBox parent_instance;

  HvKey key;
  HvDraft *drafts[2];
  HvKeyField *fields[2];
  GtkWidget *middle;
  GtkWidget *takes[2]; /* each arm's button for the other's value; made when first needed */
};

G_DEFINE_FINAL_TYPE (HvKeyPair, hv_key_pair, GTK_TYPE_BOX)

gboolean
hv_key_differs (HvDraft *a, HvDraft *b, HvKey key)
{
  return key != HV_KEY (general.seed) && hv_draft_get (a, key) != hv_draft_get (b, key);
}

static void
on_take (HvKeyPair *self, GtkWidget *button)
{
  int arm = button == self->takes[HV_ARM_A] ? HV_ARM_A : HV_ARM_B;

  /* The button is about to go. */
  gtk_widget_child_focus (GTK_WIDGET (self->fields[arm]), GTK_DIR_TAB_FORWARD);
  hv_draft_copy_value (self->drafts[arm], self->drafts[!arm], self->key);
}

static void
build_marks (HvKeyPair *self)
{
  static const char *const arrows[] = { "←", "→" };
  gboolean is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  GtkWidget *sign = g_object_new (GTK_TYPE_LABEL, "label", "≠", "hexpand", TRUE, NULL);

  for (int arm = HV_ARM_A; arm <= HV_ARM_B; arm++)
    {
      self->takes[arm] = g_object_new (GTK_TYPE_BUTTON, "label", arrows[arm != is_mirrored],
                                       "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
      hv_watch (self->takes[arm], "clicked", on_take, self);
      gtk_box_append (GTK_BOX (self->middle), self->takes[arm]);
    }
  hv_widget_set_accessible_name (sign, _ ("A and B differ"));
  gtk_box_insert_child_after (GTK_BOX (self->middle), sign, self->takes[HV_ARM_A]);
}

static void
name_buttons (HvKeyPair *self)
{
  g_autofree char *subject = hv_key_describe (self->key);

  for (int arm = HV_ARM_A; arm <= HV_ARM_B; arm++)
    {
      g_autofree char *name = g_strdup_printf (
          arm == HV_ARM_A ? _ ("Copy “%s” from B to A") : _ ("Copy “%s” from A to B"), subject);

      gtk_widget_set_tooltip_text (self->takes[arm], name);
      hv_widget_set_accessible_name (self->takes[arm], name);
    }
}

static void
refresh (HvKeyPair *self)
{
  gboolean differs = hv_key_differs (self->drafts[HV_ARM_A], self->drafts[HV_ARM_B], self->key);

  if (differs && self->takes[HV_ARM_A] == NULL)
    build_marks (self);
  if (differs)
    name_buttons (self);
  for (GtkWidget *mark = gtk_widget_get_first_child (self->middle); mark != NULL;
       mark = gtk_widget_get_next_sibling (mark))
    gtk_widget_set_visible (mark, differs);
  hv_widget_set_css_class (self, "differs", differs);
}

void
hv_key_pair_set_key (HvKeyPair *self, HvKey key)
{
  self->key = key;
  for (int arm = HV_ARM_A; arm <= HV_ARM_B; arm++)
    hv_key_field_set_key (self->fields[arm], key);
  refresh (self);
}

static GtkWidget *
build_cell (HvKeyPair *self, int arm)
{
  if (arm == HV_ARM_B && self->key == HV_KEY (general.seed))
    return g_object_new (GTK_TYPE_LABEL, "label", _ ("Same as A"), "ellipsize", PANGO_ELLIPSIZE_END,
                         "max-width-chars", 1, "tooltip-text",
                         _ ("Both are fought on the same seeds."), NULL);
  self->fields[arm] = hv_key_field_new (self->drafts[arm], self->key, arm);
  return GTK_WIDGET (self->fields[arm]);
}

HvKeyPair *
hv_key_pair_new (HvDraft *a, HvDraft *b, HvKey key)
{
  HvKeyPair *self = g_object_new (HV_TYPE_KEY_PAIR, NULL);

  self->key = key;
  self->drafts[HV_ARM_A] = g_object_ref (a);
  self->drafts[HV_ARM_B] = g_object_ref (b);
  self->middle = hv_editor_fill_pair (GTK_BOX (self), hv_key_info (key).side,
                                      build_cell (self, HV_ARM_A), build_cell (self, HV_ARM_B));
  hv_watch (a, "changed", refresh, self);
  hv_watch (b, "changed", refresh, self);
  refresh (self);
  return self;
}

static void
hv_key_pair_finalize (GObject *object)
{
  for (int arm = HV_ARM_A; arm <= HV_ARM_B; arm++)
    g_clear_object (&HV_KEY_PAIR (object)->drafts[arm]);
  G_OBJECT_CLASS (hv_key_pair_parent_class)->finalize (object);
}

static void
hv_key_pair_class_init (HvKeyPairClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_key_pair_finalize;
}

static void
hv_key_pair_init (G_GNUC_UNUSED HvKeyPair *self)
{
}
