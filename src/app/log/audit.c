#include "app/log/audit.h"

#include <glib/gi18n.h>

#include "app/log/knowledge.h"
#include "briefing/audit.h"

static const HvEvent *
event_at (const HvHistory *history, guint index)
{
  return &g_array_index (history->events, HvEvent, index);
}

/* The index of the shot's impact, or the count of events. */
static guint
find_impact (const HvHistory *history, guint index)
{
  const HvEvent *shot = event_at (history, index);

  for (; index < history->events->len; index++)
    {
      const HvEvent *event = event_at (history, index);

      if (event->kind == HV_EVENT_IMPACT && event->unit == shot->unit
          && event->shot.fired_at == shot->shot.fired_at)
        break;
    }
  return index;
}

gboolean
hv_audit_is_complete (const HvHistory *history, guint index)
{
  return history->has_ended || event_at (history, index)->kind != HV_EVENT_SHOT
         || find_impact (history, index) < history->events->len;
}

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
add_outcome (GtkWidget *figures, const HvHistory *history, guint index, int viewer)
{
  const char *help = _ ("The health that the target lost. It varies by chance about a full hit, "
                        "and is less in a near miss or when little health is left");
  const HvEvent *shot = event_at (history, index);
  guint impact = find_impact (history, index);
  int64_t to_target = 0, to_others = 0;
  HvEvent known;

  if (impact == history->events->len)
    {
      add_figure (figures, _ ("Damage"), help, g_strdup (_ ("In flight")));
      return;
    }

  const HvEvent *landing = event_at (history, impact);

  for (guint i = impact; i < history->events->len && event_at (history, i)->step == landing->step;
       i++)
    if (hv_event_as_known_to (event_at (history, i), viewer, &known)
        && known.kind == HV_EVENT_DAMAGE && event_at (history, i)->other == shot->unit
        && known.shot.fired_at == shot->shot.fired_at)
      *(known.unit == shot->other ? &to_target : &to_others) += known.amount;

  gboolean is_unseen = hv_event_as_known_to (landing, viewer, &known) && known.other == HV_UNSEEN;

  add_figure (figures, _ ("Damage"), help,
              is_unseen ? g_strdup (_ ("Not seen")) : health (to_target));
  if (to_others > 0)
    add_figure (figures, _ ("To others"), _ ("The health that other units lost in the blast"),
                health (to_others));
}

GtkWidget *
hv_audit_new (const HvHistory *history, guint index, const HvOutlook *outlook)
{
  GtkWidget *figures =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 12,
                    "min-children-per-line", 2, "max-children-per-line", 12, NULL);
  HvEvent event = { 0 };

  hv_event_as_known_to (event_at (history, index), outlook->viewer, &event);
  gtk_widget_add_css_class (figures, "audit");
  add_decision (figures, outlook, &event);
  if (event.kind == HV_EVENT_SHOT)
    add_outcome (figures, history, index, outlook->viewer);
  return figures;
}
