/* Lists the window's studies. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/studies/controls.h"
#include "app/studies/study-row.h"
#include "app/widgets/helpers.h"

#define HV_TYPE_STUDIES_PANEL (hv_studies_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvStudiesPanel, hv_studies_panel, HV, STUDIES_PANEL, AdwBin)

struct _HvStudiesPanel
{
  AdwBin parent_instance;

  HvWorkbench *workbench; /* only for rows and actions, which end before it does */
  HvStudies *studies;

  GtkStack *stack;
  GtkListBox *list;
  GtkBox *footer;
  GMenuModel *row_menu;
  HvStudyControls *controls;
};

G_DEFINE_FINAL_TYPE (HvStudiesPanel, hv_studies_panel, ADW_TYPE_BIN)

static HvStudyRow *
row_at (HvStudiesPanel *self, int position)
{
  return HV_STUDY_ROW (gtk_list_box_get_row_at_index (self->list, position));
}

/* Oldest first, as a table reads. */
static GPtrArray *
list_ticked (HvStudiesPanel *self)
{
  GPtrArray *items = g_ptr_array_new ();

  for (int i = 0; row_at (self, i) != NULL; i++)
    if (hv_study_row_is_ticked (row_at (self, i)))
      g_ptr_array_insert (items, 0, hv_study_row_get_item (row_at (self, i)));
  return items;
}

static void
refresh (HvStudiesPanel *self)
{
  HvStudyItem *current = hv_studies_get_current (self->studies);
  g_autoptr (GPtrArray) ticked = list_ticked (self);

  gtk_stack_set_visible_child_name (self->stack, current != NULL ? "list" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "studies.side-by-side", ticked->len >= 2);
  hv_study_controls_set_item (self->controls, current);
  for (int i = 0; row_at (self, i) != NULL; i++)
    hv_widget_set_css_class (row_at (self, i), "current",
                             hv_study_row_get_item (row_at (self, i)) == current);
}

static GtkWidget *
create_row (gpointer item, gpointer user_data)
{
  HvStudiesPanel *self = user_data;
  GtkWidget *row = hv_study_row_new (self->workbench, item, self->row_menu);

  hv_watch (row, "ticked", refresh, self);
  return row;
}

static void
on_row_activated (HvStudiesPanel *self, HvStudyRow *row)
{
  hv_studies_set_current (self->studies, hv_study_row_get_item (row));
  hv_reading_show_current (self->workbench->reading);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-panel", "s", "results");
}

HV_WIDGET_ACTION (on_side_by_side)
{
  HvStudiesPanel *self = HV_STUDIES_PANEL (widget);
  g_autoptr (GPtrArray) ticked = list_ticked (self);

  hv_reading_show_side_by_side (self->workbench->reading, (HvStudyItem *const *) ticked->pdata,
                                ticked->len);
  gtk_widget_activate_action (widget, "win.show-panel", "s", "results");
}

GtkWidget *
hv_studies_panel_new (HvWorkbench *workbench)
{
  HvStudiesPanel *self = g_object_new (HV_TYPE_STUDIES_PANEL, NULL);
  GtkWidget *controls = hv_study_controls_new (workbench->studies, GTK_ORIENTATION_VERTICAL);

  self->workbench = workbench;
  self->studies = g_object_ref (workbench->studies);
  self->controls = HV_STUDY_CONTROLS (controls);
  gtk_box_prepend (self->footer, controls);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->studies), create_row, self, NULL);
  hv_watch (self->list, "row-activated", on_row_activated, self);
  hv_watch (self->studies, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_studies_panel_grab_focus (GtkWidget *widget)
{
  HvStudiesPanel *self = HV_STUDIES_PANEL (widget);

  for (int i = 0; row_at (self, i) != NULL; i++)
    if (hv_study_row_get_item (row_at (self, i)) == hv_studies_get_current (self->studies))
      return gtk_widget_grab_focus (GTK_WIDGET (row_at (self, i)));
  return FALSE;
}

static void
hv_studies_panel_finalize (GObject *object)
{
  g_clear_object (&HV_STUDIES_PANEL (object)->studies);
  G_OBJECT_CLASS (hv_studies_panel_parent_class)->finalize (object);
}

static void
hv_studies_panel_class_init (HvStudiesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_studies_panel_finalize;
  widget_class->grab_focus = hv_studies_panel_grab_focus;
  gtk_widget_class_install_action (widget_class, "studies.side-by-side", NULL, on_side_by_side);
  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/panels/studies.ui");
  gtk_widget_class_bind_template_child (widget_class, HvStudiesPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, HvStudiesPanel, list);
  gtk_widget_class_bind_template_child (widget_class, HvStudiesPanel, footer);
  gtk_widget_class_bind_template_child (widget_class, HvStudiesPanel, row_menu);
}

static void
hv_studies_panel_init (HvStudiesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
