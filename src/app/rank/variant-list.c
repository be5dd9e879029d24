#include "app/rank/variant-list.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/rank/variant-row.h"
#include "app/results/parts.h"
#include "app/studies/form.h"
#include "formats/variant-text.h"

#define SETTING "rank-variants"

struct _HvVariantList
{
  GtkBox parent_instance;

  HvSession *session;
  GSettings *settings;
  char *fault;
};

G_DEFINE_FINAL_TYPE (HvVariantList, hv_variant_list, GTK_TYPE_BOX)

static guint changed_signal;

static void insert_row (HvVariantList *self, const HvVariant *variant, GtkWidget *after);

GPtrArray *
hv_variant_list_dup (HvVariantList *self)
{
  GPtrArray *variants = hv_variants_new ();

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    g_ptr_array_add (variants, hv_variant_copy (hv_variant_row_get_variant (HV_VARIANT_ROW (row))));
  return variants;
}

const char *
hv_variant_list_get_fault (HvVariantList *self)
{
  return self->fault;
}

static void
show_faults (HvVariantList *self, const GPtrArray *variants)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));

  g_clear_pointer (&self->fault, g_free);
  for (guint i = 0; i < variants->len; i++, row = gtk_widget_get_next_sibling (row))
    {
      const char *typed = hv_variant_row_get_fault (HV_VARIANT_ROW (row));
      g_autofree char *fault =
          typed != NULL ? g_strdup (typed) : hv_variants_find_fault (variants, i);
      g_autofree char *sentence = fault != NULL ? hv_form_make_sentence (fault) : NULL;

      hv_variant_row_show_fault (HV_VARIANT_ROW (row), sentence);
      if (self->fault == NULL)
        self->fault = g_steal_pointer (&sentence);
    }
}

static void
store (HvVariantList *self, const GPtrArray *variants)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));

  for (guint i = 0; i < variants->len; i++)
    {
      const HvVariant *variant = variants->pdata[i];
      g_autofree char *text = hv_variant_format (variant);

      g_variant_builder_add (&list, "(ss)", text, variant->notes);
    }
  g_settings_set_value (self->settings, SETTING, g_variant_builder_end (&list));
}

static void
restore (HvVariantList *self)
{
  g_autoptr (GVariantIter) list = NULL;
  const char *text, *notes;

  g_settings_get (self->settings, SETTING, "a(ss)", &list);
  while (g_variant_iter_next (list, "(&s&s)", &text, &notes))
    {
      g_autoptr (HvVariant) variant =
          hv_variant_parse (text, hv_session_get_scenario (self->session), NULL);

      if (variant == NULL)
        continue;
      hv_variant_set_notes (variant, notes);
      insert_row (self, variant, gtk_widget_get_last_child (GTK_WIDGET (self)));
    }
}

static void
on_changed (HvVariantList *self)
{
  g_autoptr (GPtrArray) variants = hv_variant_list_dup (self);

  show_faults (self, variants);
  store (self, variants);
  g_signal_emit (self, changed_signal, 0);
}

static void
fill (HvVariantList *self, const GPtrArray *variants)
{
  hv_box_empty (self);
  for (guint i = 0; i < variants->len; i++)
    insert_row (self, variants->pdata[i], gtk_widget_get_last_child (GTK_WIDGET (self)));
  on_changed (self);
}

static void
undo (GtkWidget *self, gpointer before)
{
  fill (HV_VARIANT_LIST (self), before);
}

/* Any later change withdraws the offer, so that it loses nothing. */
static void
offer_undo (HvVariantList *self, GPtrArray *before, const char *message)
{
  hv_watch (self, "changed", adw_toast_dismiss,
            hv_offer_undo (GTK_WIDGET (self), message, undo, g_ptr_array_ref (before),
                           (GDestroyNotify) g_ptr_array_unref));
}

void
hv_variant_list_replace (HvVariantList *self, const GPtrArray *variants)
{
  g_autoptr (GPtrArray) before = hv_variant_list_dup (self);

  fill (self, variants);
  if (before->len > 0)
    offer_undo (self, before, variants->len > 0 ? _ ("Variants replaced") : _ ("Variants removed"));
}

static void
remove_row (HvVariantList *self, GtkWidget *row)
{
  g_autoptr (GPtrArray) before = hv_variant_list_dup (self);
  GtkWidget *next = gtk_widget_get_next_sibling (row);
  GtkWidget *neighbour = next != NULL ? next : gtk_widget_get_prev_sibling (row);

  if (neighbour != NULL)
    gtk_widget_grab_focus (neighbour);
  gtk_box_remove (GTK_BOX (self), row);
  on_changed (self);
  offer_undo (self, before, _ ("Variant removed"));
}

static gboolean
has_name (gconstpointer variant, gconstpointer name)
{
  return g_str_equal (((const HvVariant *) variant)->name, name);
}

/* Under the first of "STEM 1", "STEM 2"... from `number` that is free. */
static void
open_new_row (HvVariantList *self, const HvVariant *model, guint number, GtkWidget *after)
{
  g_autoptr (GPtrArray) variants = hv_variant_list_dup (self);
  g_autoptr (HvVariant) variant = hv_variant_copy (model);

  do
    {
      g_autofree char *name = g_strdup_printf ("%s %u", model->name, number++);

      hv_variant_set_name (variant, name);
    }
  while (g_ptr_array_find_with_equal_func (variants, variant->name, has_name, NULL));
  insert_row (self, variant, after);
  on_changed (self);
  hv_variant_row_edit (HV_VARIANT_ROW (after != NULL
                                           ? gtk_widget_get_next_sibling (after)
                                           : gtk_widget_get_first_child (GTK_WIDGET (self))));
}

static void
duplicate_row (HvVariantList *self, HvVariantRow *row)
{
  open_new_row (self, hv_variant_row_get_variant (row), 2, GTK_WIDGET (row));
}

void
hv_variant_list_add (HvVariantList *self)
{
  g_autoptr (HvVariant) blank = hv_variant_new (_ ("Variant"));

  open_new_row (self, blank, 1, gtk_widget_get_last_child (GTK_WIDGET (self)));
}

static void
insert_row (HvVariantList *self, const HvVariant *variant, GtkWidget *after)
{
  HvVariantRow *row = hv_variant_row_new (self->session, variant);

  gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (row), after);
  hv_watch (row, "edited", on_changed, self);
  hv_watch (row, "duplicate", duplicate_row, self);
  hv_watch (row, "remove", remove_row, self);
}

HvVariantList *
hv_variant_list_new (HvWorkbench *workbench)
{
  HvVariantList *self =
      g_object_new (HV_TYPE_VARIANT_LIST, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->session = g_object_ref (workbench->session);
  self->settings = g_object_ref (workbench->settings);
  restore (self);

  g_autoptr (GPtrArray) variants = hv_variant_list_dup (self);

  show_faults (self, variants);
  return self;
}

static void
hv_variant_list_finalize (GObject *object)
{
  HvVariantList *self = HV_VARIANT_LIST (object);

  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  g_free (self->fault);
  G_OBJECT_CLASS (hv_variant_list_parent_class)->finalize (object);
}

static void
hv_variant_list_class_init (HvVariantListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_variant_list_finalize;
  changed_signal = hv_signal_new (HV_TYPE_VARIANT_LIST, "changed");
}

static void
hv_variant_list_init (HvVariantList *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
