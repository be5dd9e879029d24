#include "app/results/run-actions.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/window.h"

static HvWorkbench *
workbench_of (GtkWidget *widget)
{
  return hv_window_get_workbench (HV_WINDOW (gtk_widget_get_root (widget)));
}

void
hv_run_replay (GtkWidget *widget, HvRunSet *set, guint index)
{
  hv_replay_open (workbench_of (widget)->replay, set, index);
  gtk_widget_activate_action (widget, "win.show-panel", "s", "battlefield");
}

void
hv_run_replay_twins (GtkWidget *widget, HvRunSet *set, guint index)
{
  g_autoptr (GtkBitset) seen = gtk_bitset_new_empty ();
  g_autofree guint *pairs = g_new (guint, set->runs->len);
  guint count = 0;

  for (guint i = 0; i < set->runs->len; i++)
    if (gtk_bitset_add (seen, hv_run_set_get_ref (set, i).run))
      pairs[count++] = hv_run_set_get_ref (set, i).run;
  hv_twin_open (workbench_of (widget)->twin, set->study, hv_run_set_get_ref (set, index).run,
                count > 1 ? pairs : NULL, count > 1 ? count : 0);
}

void
hv_run_open_as_scenario (GtkWidget *widget, HvRunSet *set, guint index)
{
  g_autoptr (HvScenario) scenario =
      hv_arm_new_replay (hv_run_set_get_arm (set, index), hv_run_set_get_ref (set, index).run);
  g_autoptr (HvScenario) unforked = hv_scenario_with_fork (scenario, (HvFork){ 0 });

  if (hv_scenario_get_fork (scenario).step > 0)
    hv_show_toast (widget,
                   _ ("A scenario cannot hold a fork. This is the original battle, of seed %d."),
                   hv_scenario_get_params (scenario)->general.seed);
  hv_document_open_scenario (workbench_of (widget)->document, unforked);
  gtk_widget_activate_action (widget, "win.show-panel", "s", "battlefield");
}

void
hv_run_use_as_b (GtkWidget *widget, HvRunSet *set, guint index)
{
  hv_scenario_b_set (workbench_of (widget)->b,
                     hv_arm_get_scenario (hv_run_set_get_arm (set, index)));
  gtk_widget_activate_action (widget, "win.show-panel", "s", "compare");
}
