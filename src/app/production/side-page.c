#include "app/production/side-page.h"

#include <glib/gi18n.h>

#include "app/editor/key-field.h"
#include "app/model/object.h"
#include "app/production/queue-view.h"
#include "app/production/summary.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"

#define FIELD_WIDTH 112
#define COLUMN_WIDTH 290
#define PAGE_WIDTH 900
#define GAP 8

struct _HvProductionPage
{
  AdwBin parent_instance;

  HvDraft *draft;
  HvSession *session;
  HvSide side;

  GtkStack *stack;
  GtkWidget *off_notice;
  GtkBox *settings;
  HvMeansSummary *summary;
  HvQueueView *queue;
};

G_DEFINE_FINAL_TYPE (HvProductionPage, hv_production_page, ADW_TYPE_BIN)

static HvKey
own_key (HvProductionPage *self, HvKey attackers_key)
{
  return self->side == HV_ATTACKER ? attackers_key : hv_key_opposite (attackers_key);
}

static HvKey
switch_key (HvProductionPage *self)
{
  return own_key (self, HV_KEY (side[HV_ATTACKER].production));
}

static void
summarise_settings (HvProductionPage *self)
{
  const HvSideParams *own = &hv_draft_get_params (self->draft)->side[self->side];
  g_autofree char *summary =
      g_strdup_printf (_ ("Men %d and equipment %d a minute; %d%% for new units"),
                       (int) own->men_rate, (int) own->equipment_rate, (int) own->production_share);

  hv_form_summarise_fold (self->settings, summary);
}

static void
refresh (HvProductionPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const HvProductionProgress progress = hv_production_progress (self->session, self->side);
  gboolean is_on = hv_draft_get (self->draft, switch_key (self));
  gboolean is_in_use =
      is_on || progress.report.is_on || hv_draft_get_queue (self->draft, self->side)->count > 0;

  gtk_stack_set_visible_child_name (self->stack, is_in_use ? "form" : "empty");
  gtk_widget_set_visible (self->off_notice, !is_on);
  hv_means_summary_show (self->summary, &progress);
  hv_queue_view_show (self->queue, &progress);
}

static void
switch_on (HvProductionPage *self)
{
  hv_draft_set (self->draft, switch_key (self), TRUE);
  gtk_widget_activate_action (GTK_WIDGET (self->queue), "queue.focus-add", NULL);
}

static GtkWidget *
build_switch_button (HvProductionPage *self, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE,
                                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  hv_watch (button, "clicked", switch_on, self);
  return button;
}

static GtkWidget *
build_empty_state (HvProductionPage *self)
{
  g_autofree char *title =
      g_strdup_printf (_ ("%s Has No Production"), _ (hv_side_names[self->side].label));
  GtkWidget *button = build_switch_button (self, _ ("Switch Production _On"));
  GtkWidget *page = g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", "halden-production-symbolic", "title", title,
      "description",
      _ ("With production, men and equipment arrive during the battle. They build the units that "
         "you queue, and replace the losses of the rest."),
      "child", button, NULL);

  gtk_widget_add_css_class (button, "suggested-action");
  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (page, "compact");
  return page;
}

static GtkWidget *
build_off_notice (HvProductionPage *self)
{
  GtkWidget *notice = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_add_css_class (notice, "drift");
  hv_form_add_label (GTK_BOX (notice), _ ("Production is off, so nothing is built."), NULL);
  gtk_box_append (GTK_BOX (notice), build_switch_button (self, _ ("Switch _On")));
  return notice;
}

static void
add_settings (HvProductionPage *self, GtkBox *column)
{
  self->settings = hv_form_add_fold (column, _ ("Rates and Share"));

  GtkBox *card = hv_form_add_card (self->settings);

  for (HvKey key = HV_KEY (side[HV_ATTACKER]); key < HV_KEY (side[HV_DEFENDER]); key++)
    if (hv_key_info (key).topic == HV_TOPIC_PRODUCTION)
      {
        HvKeyInfo info = hv_key_info (key);
        GtkWidget *field =
            GTK_WIDGET (hv_key_field_new (self->draft, own_key (self, key), HV_NONE));
        g_autofree char *label =
            *info.unit != '\0'
                ? g_strdup_printf (C_ ("parameter", "%s (%s)"), _ (info.label), _ (info.unit))
                : g_strdup (_ (info.label));

        g_object_set (field, "width-request", FIELD_WIDTH, "hexpand", FALSE, NULL);
        hv_form_add_row (card, label, _ (info.help), field);
      }
}

static void
add_column (GtkWidget *columns, gpointer column)
{
  g_object_set (column, "width-request", COLUMN_WIDTH, "valign", GTK_ALIGN_START, NULL);
  gtk_flow_box_append (GTK_FLOW_BOX (columns), g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable",
                                                             FALSE, "child", column, NULL));
}

/* The queue stands beside the resources where there is room, and otherwise below them. */
static GtkWidget *
build_form (HvProductionPage *self)
{
  GtkBox *resources = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP));
  GtkWidget *columns = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                     "max-children-per-line", 2, "column-spacing", 2 * GAP,
                                     "row-spacing", GAP, "valign", GTK_ALIGN_START, "margin-start",
                                     GAP, "margin-end", GAP, "margin-bottom", GAP, NULL);
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "maximum-size", PAGE_WIDTH,
                                   "tightening-threshold", PAGE_WIDTH, "child", columns, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);

  self->off_notice = build_off_notice (self);
  self->summary = hv_means_summary_new ();
  self->queue = hv_queue_view_new (self->draft, self->session, self->side);
  gtk_box_append (resources, self->off_notice);
  gtk_box_append (resources, GTK_WIDGET (self->summary));
  add_settings (self, resources);
  add_column (columns, resources);
  add_column (columns, self->queue);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                       viewport, NULL);
}

GtkWidget *
hv_production_page_new (HvDraft *draft, HvSession *session, HvSide side)
{
  HvProductionPage *self = g_object_new (HV_TYPE_PRODUCTION_PAGE, NULL);

  self->draft = g_object_ref (draft);
  self->session = g_object_ref (session);
  self->side = side;
  self->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_named (self->stack, build_empty_state (self), "empty");
  gtk_stack_add_named (self->stack, build_form (self), "form");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
  hv_watch (draft, "changed", refresh, self);
  hv_watch (draft, "changed", summarise_settings, self);
  summarise_settings (self);
  hv_watch (session, "changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

static void
hv_production_page_finalize (GObject *object)
{
  g_clear_object (&HV_PRODUCTION_PAGE (object)->draft);
  g_clear_object (&HV_PRODUCTION_PAGE (object)->session);
  G_OBJECT_CLASS (hv_production_page_parent_class)->finalize (object);
}

static void
hv_production_page_class_init (HvProductionPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_production_page_finalize;
}

static void
hv_production_page_init (G_GNUC_UNUSED HvProductionPage *self)
{
}
