#include "app/log/row.h"

#include <glib/gi18n.h>

#include "app/log/audit.h"
#include "app/log/outcome.h"
#include "app/log/sentence.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "briefing/audit.h"
#include "briefing/rule-events.h"
#include "chart/battle-chart.h"

struct _HvLogRow
{
  GtkBox parent_instance;

  HvSession *session;
  HvLog *log;
  GHashTable *opened;
  HvLogLine *line;

  GtkInscription *time, *mark; /* which, unlike labels, cost nothing to measure */
  GtkLabel *sentence;
  GtkButton *expander;
  GtkWidget *audit;
  gboolean is_audit_complete;
};

G_DEFINE_FINAL_TYPE (HvLogRow, hv_log_row, GTK_TYPE_BOX)

static gboolean
has_line (HvLogRow *self)
{
  return self->line != NULL && hv_log_is_current (self->log);
}

static void
name_expander (HvLogRow *self)
{
  HvEventKind kind = self->line->event.kind;
  const char *name = kind == HV_EVENT_SHOT || kind == HV_EVENT_FORT_FIRED ? _ ("Audit of the Shot")
                                                                          : _ ("Audit of the Try");

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->expander), name);
  hv_widget_set_accessible_name (self->expander, name);
}

static void
show_audit (HvLogRow *self)
{
  const HvHistory *history = hv_session_get_history (self->session);
  gboolean has_audit = hv_event_has_audit (&self->line->event);
  gboolean is_open =
      has_audit && g_hash_table_contains (self->opened, GUINT_TO_POINTER (self->line->index));
  HvOutlook outlook;

  if (self->audit != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->audit));
  gtk_widget_set_visible (GTK_WIDGET (self->expander), has_audit);
  if (!has_audit)
    return;
  name_expander (self);
  gtk_button_set_icon_name (self->expander, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->expander), GTK_ACCESSIBLE_STATE_EXPANDED,
                               is_open, -1);
  if (!is_open || !hv_session_get_outlook (self->session, &outlook))
    return;
  self->audit = hv_audit_new (history, self->line->index, &outlook);
  self->is_audit_complete = hv_audit_is_complete (history, self->line->index);
  gtk_box_append (GTK_BOX (self), self->audit);
}

static void
scroll_into_view (GtkWidget *widget)
{
  if (has_line (HV_LOG_ROW (widget)))
    gtk_widget_activate_action (widget, "list.scroll-to-item", "u",
                                HV_LOG_ROW (widget)->line->position);
}

static void
toggle_audit (HvLogRow *self)
{
  if (!has_line (self))
    return;
  if (!g_hash_table_remove (self->opened, GUINT_TO_POINTER (self->line->index)))
    g_hash_table_add (self->opened, GUINT_TO_POINTER (self->line->index));
  show_audit (self);
  hv_widget_after_layout (self, scroll_into_view);
}

static void
follow_session (HvLogRow *self)
{
  if (!has_line (self))
    return;

  /* A stretch that was picked out is there to be read. */
  int32_t present = MAX (hv_session_get_moment (self->session)->world->step,
                         hv_session_get_stretch (self->session).to);

  hv_widget_set_css_class (self, "to-come", self->line->event.step > present);
  if (self->audit != NULL && !self->is_audit_complete
      && hv_audit_is_complete (hv_session_get_history (self->session), self->line->index))
    show_audit (self);
}

void
hv_log_row_show (HvLogRow *self, HvLogLine *line)
{
  g_set_object (&self->line, line);
  if (!has_line (self))
    return;

  const HvEvent *event = &line->event;
  int tenths = event->step * 10 / HV_STEPS_PER_SECOND;
  g_autofree char *time = g_strdup_printf ("%d:%04.1f", tenths / 600, tenths % 600 / 10.0);
  gboolean is_loss = event->kind == HV_EVENT_DESTROYED;
  gboolean is_turn = hv_event_is_milestone (event) || hv_rule_event_is_decisive (event);
  g_autofree char *sentence = hv_event_sentence (event, hv_session_get_moment (self->session),
                                                 hv_session_get_viewer (self->session));

  g_autofree char *name = g_strjoin (" ", time, sentence, NULL);

  hv_list_row_set_accessible_name (self, name);
  gtk_inscription_set_text (self->time, time);
  gtk_inscription_set_text (self->mark, is_turn ? "◆" : is_loss ? "✕" : "•");
  hv_label_printf (self->sentence, "%s", sentence);
  gtk_widget_set_css_classes (GTK_WIDGET (self->mark),
                              (const char *[]){ hv_side_names[event->side].key, NULL });
  hv_widget_set_css_class (self->sentence, "turning", is_turn);
  show_audit (self);
  follow_session (self);
}

HvLogRow *
hv_log_row_new (HvSession *session, HvLog *log, GHashTable *opened)
{
  HvLogRow *self = g_object_new (HV_TYPE_LOG_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->session = g_object_ref (session);
  self->log = g_object_ref (log);
  self->opened = g_hash_table_ref (opened);
  hv_watch (session, "changed", follow_session, self);
  return self;
}

static void
hv_log_row_finalize (GObject *object)
{
  HvLogRow *self = HV_LOG_ROW (object);

  g_clear_object (&self->session);
  g_clear_object (&self->log);
  g_clear_object (&self->line);
  g_hash_table_unref (self->opened);
  G_OBJECT_CLASS (hv_log_row_parent_class)->finalize (object);
}

static void
hv_log_row_class_init (HvLogRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_log_row_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "logrow");
}

static void
hv_log_row_init (HvLogRow *self)
{
  GtkBox *head = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->time = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 6, "xalign", 1.0F, "css-classes",
                             (const char *[]){ "numeric", "dim-label", NULL }, NULL);
  self->mark = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 2, "xalign", 0.5F,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->sentence = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
  self->expander =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  hv_watch (self->expander, "clicked", toggle_audit, self);

  gtk_box_append (head, GTK_WIDGET (self->time));
  gtk_box_append (head, GTK_WIDGET (self->mark));
  gtk_box_append (head, GTK_WIDGET (self->sentence));
  gtk_box_append (head, GTK_WIDGET (self->expander));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (head));
}
