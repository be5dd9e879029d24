#include "app/widgets/unplayable-bar.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "study/playable.h"

static void
refresh (GtkWidget *bar, HvSession *session)
{
  const HvMoment *moment = hv_session_get_moment (session);

  gtk_widget_set_visible (bar, moment != NULL && !moment->is_playable);
  if (moment == NULL || moment->is_playable)
    return;

  gboolean queues_fit = hv_scenario_check_queues (moment->scenario, NULL);

  hv_label_show (GTK_LABEL (gtk_widget_get_first_child (bar)),
                 queues_fit ? _ ("No battle can be fought on this map yet")
                            : _ ("A production queue names an entry point that the map lacks"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_widget_get_last_child (bar)), "s",
                                    queues_fit ? "map-editor" : "production");
}

GtkWidget *
hv_unplayable_bar_new (HvSession *session)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = gtk_button_new_with_label (_ ("Show Problems"));

  gtk_widget_add_css_class (bar, "unplayable");
  hv_form_add_label (GTK_BOX (bar), NULL, NULL);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), "win.show-panel::map-editor");
  gtk_box_append (GTK_BOX (bar), button);
  hv_watch (session, "changed", refresh, bar);
  refresh (bar, session);
  return bar;
}
