#include "app/log/audit.h"

#include <glib/gi18n.h>

#include "app/log/knowledge.h"
#include "app/log/outcome.h"
#include "briefing/audit.h"

/* Takes `value`. */
static void
add_figure (GtkWidget *figures, const char *name, const char *help, char *value)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "tooltip-text", help, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0F, NULL);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "label", value, "xalign", 0.0F, NULL);

  gtk_widget_add_css_class (title, "caption");
  gtk_widget_add_css_class (title, "dim-label");
  gtk_widget_add_css_class (number, "numeric");
  gtk_box_append (GTK_BOX (cell), title);
  gtk_box_append (GTK_BOX (cell), number);
  gtk_flow_box_append (GTK_FLOW_BOX (figures), cell);
  gtk_widget_set_focusable (gtk_widget_get_parent (cell), FALSE);
  g_free (value);
}

static char *
health (int64_t thousandths)
{
  return g_strdup_printf ("%.1f", (double) thousandths / HV_MILLI);
}

static void
add_decision (GtkWidget *figures, const HvOutlook *outlook, const HvEvent *event)
{
  g_autoptr (HvSheet) sheet = hv_brief_audit (outlook, event);
  GArray *rows = g_array_index (sheet, HvSection, 0).rows;

  for (guint i = 0; i < rows->len; i++)
    {
      const HvRow *row = &g_array_index (rows, HvRow, i);

      add_figure (figures, row->label, row->help, g_strdup (row->cells->text));
    }
}

static void
add_outcome (GtkWidget *figures, HvShotOutcome outcome)
{
  const char *help = _ ("The health that the target lost. It varies by chance about a full hit, "
                        "and is less in a near miss or when little health is left");
  char *damage = !outcome.has_landed        ? g_strdup (_ ("In flight"))
                 : outcome.is_target_unseen ? g_strdup (_ ("Not seen"))
                                            : health (outcome.to_target);

  add_figure (figures, _ ("Damage"), help, damage);
  if (outcome.to_others > 0)
    add_figure (figures, _ ("To others"), _ ("The health that other units lost in the blast"),
                health (outcome.to_others));
}

GtkWidget *
hv_audit_new (const HvHistory *history, guint index, const HvOutlook *outlook)
{
  GtkWidget *figures =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 12,
                    "min-children-per-line", 2, "max-children-per-line", 12, NULL);
  HvEvent event = { 0 };

  hv_event_as_known_to (&g_array_index (history->events, HvEvent, index), outlook->viewer, &event);
  gtk_widget_add_css_class (figures, "audit");
  add_decision (figures, outlook, &event);
  if (event.kind == HV_EVENT_SHOT)
    add_outcome (figures, hv_shot_find_outcome (history, index, outlook->viewer));
  return figures;
}
