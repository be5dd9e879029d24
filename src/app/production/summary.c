#include "app/production/summary.h"

#include <glib/gi18n.h>

#include "app/studies/form.h"
#include "app/widgets/helpers.h"

#define FIGURE(member) offsetof (HvProductionReport, member)

static const struct
{
  const char *name, *label, *help;
  gsize offset;
} lines[] = {
  { "rate", N_ ("Arriving a minute"), N_ ("All that arrives, before it is shared out."),
    FIGURE (rate) },
  { "reserved-rate", N_ ("Of that, reserved"),
    N_ ("The share for new units. Nothing is reserved once the queue has nothing left to build."),
    FIGURE (reserved_rate) },
  { "reserved", N_ ("Available for the queue"), N_ ("Reserved, and not needed by any unit yet."),
    FIGURE (reserved) },
  { "assigned", N_ ("Assigned"), N_ ("Held by queued units that have not arrived."),
    FIGURE (assigned) },
  { "spare", N_ ("Available for losses"),
    N_ ("For damaged units that are in supply and out of combat."), FIGURE (spare) },
  { "in-transit", N_ ("In transit"),
    N_ ("Survivors of destroyed units, and what cancelled units held, on their way back."),
    FIGURE (in_transit) },
  { "replaced", N_ ("Sent as replacements"), N_ ("All that has gone to damaged units so far."),
    FIGURE (spent_on_losses) },
};

struct _HvMeansSummary
{
  GtkBox parent_instance;

  GtkLabel *cells[G_N_ELEMENTS (lines)][HV_MEANS_COUNT];
};

G_DEFINE_FINAL_TYPE (HvMeansSummary, hv_means_summary, GTK_TYPE_BOX)

void
hv_means_summary_show (HvMeansSummary *self, const HvProductionProgress *progress)
{
  for (gsize line = 0; line < G_N_ELEMENTS (lines); line++)
    for (int kind = 0; kind < HV_MEANS_COUNT; kind++)
      {
        const HvMeans *means = G_STRUCT_MEMBER_P (&progress->report, lines[line].offset);
        GtkLabel *cell = self->cells[line][kind];
        int tenths = means->of[kind] / (HV_MILLI / 10);

        if (progress->is_known)
          hv_label_printf (cell, "%.1f", tenths / 10.0);
        else
          hv_label_printf (cell, "%s", _ ("Unknown"));
        hv_widget_set_css_class (cell, "dim-label", !progress->is_known || tenths == 0);
      }
}

static GtkLabel *
add_cell (GtkWidget *row, GtkSizeGroup *column, const char *text)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_size_group_add_widget (column, cell);
  gtk_box_append (GTK_BOX (row), cell);
  return GTK_LABEL (cell);
}

static GtkWidget *
add_row (GtkBox *box, const char *title, const char *css_class)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_add_css_class (row, css_class);
  hv_form_add_label (GTK_BOX (row), title, NULL);
  gtk_box_append (box, row);
  return row;
}

HvMeansSummary *
hv_means_summary_new (void)
{
  HvMeansSummary *self = g_object_new (HV_TYPE_MEANS_SUMMARY, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  g_autoptr (GtkSizeGroup) columns = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *heading = add_row (GTK_BOX (self), _ ("Resources"), "group-heading");
  GtkBox *card = hv_form_add_card (GTK_BOX (self));

  for (int kind = 0; kind < HV_MEANS_COUNT; kind++)
    gtk_widget_add_css_class (
        GTK_WIDGET (add_cell (heading, columns, _ (hv_means_names[kind].label))),
        "caption-heading");
  for (gsize line = 0; line < G_N_ELEMENTS (lines); line++)
    {
      GtkWidget *row = add_row (card, _ (lines[line].label), "summary-row");

      gtk_widget_set_name (row, lines[line].name);
      gtk_widget_set_tooltip_text (row, _ (lines[line].help));
      for (int kind = 0; kind < HV_MEANS_COUNT; kind++)
        self->cells[line][kind] = add_cell (row, columns, "");
    }
  return self;
}

static void
hv_means_summary_class_init (G_GNUC_UNUSED HvMeansSummaryClass *klass)
{
}

static void
hv_means_summary_init (G_GNUC_UNUSED HvMeansSummary *self)
{
}
