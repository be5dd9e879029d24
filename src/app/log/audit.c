#include "app/log/audit.h"

#include <glib/gi18n.h>

#include "app/log/knowledge.h"
#include "engine/inspect.h"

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
  return history->has_ended || find_impact (history, index) < history->events->len;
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
percent (int32_t thousandths)
{
  return g_strdup_printf (_ ("%.1f%%"), thousandths / 10.0);
}

static char *
factor (int32_t thousandths)
{
  return g_strdup_printf ("× %.3f", (double) thousandths / HV_MILLI);
}

static char *
health (int64_t thousandths)
{
  return g_strdup_printf ("%.1f", (double) thousandths / HV_MILLI);
}

static void
add_roll (GtkWidget *figures, const HvShotAudit *shot)
{
  add_figure (figures, _ ("Base chance"), _ ("The shooter’s chance at point-blank range"),
              percent (shot->base));
  add_figure (figures, _ ("For range"), _ ("The chance falls evenly with range"),
              factor (shot->by_range));
  add_figure (figures, _ ("For suppression"), _ ("A suppressed shooter aims worse"),
              factor (shot->by_suppression));
  add_figure (figures, _ ("For movement"), _ ("A shooter under way aims worse"),
              factor (shot->by_movement));
  add_figure (figures, _ ("Chance"), _ ("The base chance times the three factors"),
              percent (shot->chance));
  add_figure (figures, _ ("Roll"), _ ("Drawn from 0 to 99.9. A roll below the chance is on target"),
              g_strdup_printf (shot->is_hit ? _ ("%.1f, on target") : _ ("%.1f, a miss"),
                               shot->roll / 10.0));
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
hv_audit_new (const HvHistory *history, guint index, int viewer)
{
  GtkWidget *figures =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 12,
                    "min-children-per-line", 2, "max-children-per-line", 12, NULL);
  HvEvent event = { 0 };

  hv_event_as_known_to (event_at (history, index), viewer, &event);
  gtk_widget_add_css_class (figures, "audit");
  add_figure (figures, _ ("Range"), _ ("From shooter to target, in map units"),
              g_strdup_printf (_ ("%.1f u"), (double) event.shot.range / HV_MAP_UNIT));
  if (hv_shot_is_open_to (&event, viewer))
    add_roll (figures, &event.shot);
  add_figure (figures, _ ("Cover"), _ ("The factor on damage where the target stood"),
              factor (event.shot.cover));
  if (hv_shot_is_open_to (&event, viewer))
    add_figure (figures, _ ("Full hit"),
                _ ("The weapon’s damage against the target’s armour, times the cover"),
                health (event.shot.damage));
  add_outcome (figures, history, index, viewer);
  return figures;
}
