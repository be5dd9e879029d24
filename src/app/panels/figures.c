/* The panels that are a sheet and nothing more: forces, and the objective. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/twin/stand-in.h"
#include "app/widgets/sheet-view.h"
#include "briefing/briefing.h"

typedef HvSheet *(*Brief) (const HvOutlook *outlook);

#define HV_TYPE_FIGURES_PANEL (hv_figures_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvFiguresPanel, hv_figures_panel, HV, FIGURES_PANEL, AdwBin)

struct _HvFiguresPanel
{
  AdwBin parent_instance;

  HvSession *session;
  Brief brief;
  HvSheetView *view;
};

G_DEFINE_FINAL_TYPE (HvFiguresPanel, hv_figures_panel, ADW_TYPE_BIN)

static void
refresh (HvFiguresPanel *self)
{
  HvOutlook outlook;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || !hv_session_get_outlook (self->session, &outlook))
    return;

  g_autoptr (HvSheet) sheet = self->brief (&outlook);

  hv_sheet_view_show (self->view, sheet);
}

static GtkWidget *
new_panel (HvSession *session, Brief brief, const char *name)
{
  HvFiguresPanel *self = g_object_new (HV_TYPE_FIGURES_PANEL, NULL);

  self->session = g_object_ref (session);
  self->brief = brief;
  adw_bin_set_child (ADW_BIN (self), hv_sheet_scroller_new (self->view, name));
  hv_watch (self->session, "changed", refresh, self);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

static GtkWidget *
new_forces (HvSession *session, G_GNUC_UNUSED HvViewpoint *viewpoint)
{
  return new_panel (session, hv_brief_forces, _ ("Forces"));
}

static GtkWidget *
new_objective (HvSession *session, G_GNUC_UNUSED HvViewpoint *viewpoint)
{
  return new_panel (session, hv_brief_objective, _ ("Objective"));
}

GtkWidget *
hv_forces_panel_new (HvWorkbench *workbench)
{
  return hv_stand_in_new (workbench, new_forces);
}

GtkWidget *
hv_objective_panel_new (HvWorkbench *workbench)
{
  return hv_stand_in_new (workbench, new_objective);
}

static void
hv_figures_panel_finalize (GObject *object)
{
  g_clear_object (&HV_FIGURES_PANEL (object)->session);
  G_OBJECT_CLASS (hv_figures_panel_parent_class)->finalize (object);
}

static void
hv_figures_panel_class_init (HvFiguresPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_figures_panel_finalize;
}

static void
hv_figures_panel_init (HvFiguresPanel *self)
{
  self->view = hv_sheet_view_new ();
}
