#include "app/compare/queue-list.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "report/queue-words.h"

#define ARMS 2

struct _HvQueueList
{
  GtkBox parent_instance;

  HvDraft *drafts[ARMS];
  char *query;
  GtkWidget *groups[HV_SIDE_COUNT];
  GtkLabel *texts[HV_SIDE_COUNT][ARMS];
};

G_DEFINE_FINAL_TYPE (HvQueueList, hv_queue_list, GTK_TYPE_BOX)

static gboolean
show_side (HvQueueList *self, HvSide side)
{
  gboolean is_shown = !hv_queue_equal (hv_draft_get_queue (self->drafts[0], side),
                                       hv_draft_get_queue (self->drafts[1], side))
                      && g_str_match_string (self->query, hv_queue_label (side), TRUE);

  for (int arm = 0; arm < ARMS && is_shown; arm++)
    {
      g_autofree char *text = hv_queue_describe (hv_draft_get_queue (self->drafts[arm], side));

      hv_label_show (self->texts[side][arm], text);
    }
  gtk_widget_set_visible (self->groups[side], is_shown);
  return is_shown;
}

static int
show_matches (HvQueueList *self)
{
  int shown = show_side (self, HV_ATTACKER) + show_side (self, HV_DEFENDER);

  gtk_widget_set_visible (GTK_WIDGET (self), shown > 0);
  return shown;
}

static void
refresh (HvQueueList *self)
{
  show_matches (self);
}

int
hv_queue_list_filter (HvQueueList *self, const char *query)
{
  g_free (self->query);
  self->query = g_strdup (query);
  return show_matches (self);
}

HV_WIDGET_ACTION (on_copy)
{
  HvQueueList *self = HV_QUEUE_LIST (widget);
  int side, from;

  g_variant_get (parameter, "(ii)", &side, &from);
  if (side < 0 || side >= HV_SIDE_COUNT || from < 0 || from > 1)
    return;
  hv_draft_set_queue (self->drafts[1 - from], side, hv_draft_get_queue (self->drafts[from], side));
}

static void
add_arm (HvQueueList *self, GtkBox *card, HvSide side, int arm)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *badge = g_object_new (GTK_TYPE_LABEL, "label", arm == 0 ? _ ("A") : _ ("B"), "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *copy =
      g_object_new (GTK_TYPE_BUTTON, "label", arm == 0 ? _ ("Copy to B") : _ ("Copy to A"),
                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (row, "key-row");
  gtk_widget_add_css_class (badge, "arm");
  hv_widget_set_css_class (badge, "b", arm == 1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (copy), "(ii)", side, arm);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (copy), "queues.copy");
  gtk_box_append (GTK_BOX (row), badge);
  self->texts[side][arm] = hv_form_add_label (GTK_BOX (row), NULL, NULL);
  gtk_box_append (GTK_BOX (row), copy);
  gtk_box_append (card, row);
}

static void
add_side (HvQueueList *self, HvSide side)
{
  GtkBox *group = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  hv_form_add_label (group, hv_queue_label (side), "group-heading");

  GtkBox *card = hv_form_add_card (group);

  for (int arm = 0; arm < ARMS; arm++)
    add_arm (self, card, side, arm);
  self->groups[side] = GTK_WIDGET (group);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (group));
}

HvQueueList *
hv_queue_list_new (HvDraft *a, HvDraft *b)
{
  HvQueueList *self = g_object_new (HV_TYPE_QUEUE_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 14, "name", "queue-differences", NULL);

  self->drafts[0] = g_object_ref (a);
  self->drafts[1] = g_object_ref (b);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    add_side (self, side);
  hv_watch (a, "changed", refresh, self);
  hv_watch (b, "changed", refresh, self);
  refresh (self);
  return self;
}

static void
hv_queue_list_finalize (GObject *object)
{
  HvQueueList *self = HV_QUEUE_LIST (object);

  for (int arm = 0; arm < ARMS; arm++)
    g_clear_object (&self->drafts[arm]);
  g_free (self->query);
  G_OBJECT_CLASS (hv_queue_list_parent_class)->finalize (object);
}

static void
hv_queue_list_class_init (HvQueueListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_queue_list_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "queues.copy", "(ii)", on_copy);
}

static void
hv_queue_list_init (HvQueueList *self)
{
  self->query = g_strdup ("");
  gtk_widget_add_css_class (GTK_WIDGET (self), "key-list");
}
