#include "app/plan/problem-list.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"

#define MOST_HEIGHT 130
#define PATIENCE_MS 300 /* before a verdict that is out of date is taken down */
#define LINE_CHARS 36   /* by which the list judges its height */

#define HV_TYPE_PROBLEM_LIST (hv_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (HvProblemList, hv_problem_list, HV, PROBLEM_LIST, GtkBox)

struct _HvProblemList
{
  GtkBox parent_instance;

  HvMapEditor *editor;
  HvAppraiser *appraiser;
  HvPlanView *view;
  GtkImage *mark;
  GtkLabel *verdict;
  GtkListBox *rows;
  GtkWidget *scroller;
  guint doubting;
};

G_DEFINE_FINAL_TYPE (HvProblemList, hv_problem_list, GTK_TYPE_BOX)

static GtkListBoxRow *
append_row (HvProblemList *self, guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *badge =
      g_object_new (GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_START, NULL);

  gtk_box_append (GTK_BOX (line), badge);
  gtk_label_set_max_width_chars (hv_form_add_label (GTK_BOX (line), "", NULL), LINE_CHARS);
  gtk_list_box_append (self->rows, line);
  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (line));
}

static void
on_doubt (gpointer user_data)
{
  HvProblemList *self = user_data;

  self->doubting = 0;
  hv_label_printf (self->verdict, "%s", _ ("Checking…"));
  gtk_image_clear (self->mark);
}

static void
start_doubting (HvProblemList *self)
{
  if (self->doubting == 0 && !hv_appraiser_is_current (self->appraiser))
    self->doubting = g_timeout_add_once (PATIENCE_MS, on_doubt, self);
}

/* The list has the problems, and then the warnings. */
static const HvProblem *
nth_listed (const HvAppraisal *appraisal, guint index)
{
  const guint problems = appraisal->problems->len;

  return index < problems ? &g_array_index (appraisal->problems, HvProblem, index)
                          : &g_array_index (appraisal->warnings, HvProblem, index - problems);
}

static void
show_verdict (HvProblemList *self, guint problems, guint warnings)
{
  if (problems > 0)
    hv_label_printf (self->verdict,
                     ngettext ("Unplayable: %u problem", "Unplayable: %u problems", problems),
                     problems);
  else if (warnings > 0)
    hv_label_printf (
        self->verdict,
        ngettext ("Ready to play, with %u warning", "Ready to play, with %u warnings", warnings),
        warnings);
  else
    hv_label_printf (self->verdict, "%s", _ ("Ready to play"));
  gtk_image_set_from_icon_name (self->mark,
                                problems == 0 ? "halden-met-symbolic" : "halden-critical-symbolic");
  hv_widget_set_css_class (self->mark, "success", problems == 0);
  hv_widget_set_css_class (self->mark, "error", problems > 0);
}

static void
show_row (HvProblemList *self, guint index, const char *text, gboolean is_warning)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, (int) index);

  if (row == NULL)
    row = append_row (self, index);

  GtkWidget *line = gtk_list_box_row_get_child (row), *badge = gtk_widget_get_first_child (line);

  hv_widget_set_css_class (badge, "number", !is_warning);
  hv_widget_set_css_class (badge, "warning", is_warning);
  hv_widget_set_css_class (badge, "heading", is_warning);
  hv_label_printf (GTK_LABEL (gtk_widget_get_last_child (line)), "%s", text);
  hv_widget_set_accessible_name (row, text);
}

static void
refresh (HvProblemList *self)
{
  const HvAppraisal *appraisal = hv_appraiser_get (self->appraiser);
  const guint count = appraisal->problems->len + appraisal->warnings->len;
  GtkListBoxRow *row;

  g_clear_handle_id (&self->doubting, g_source_remove);
  start_doubting (self);
  show_verdict (self, appraisal->problems->len, appraisal->warnings->len);
  gtk_widget_set_visible (self->scroller, count > 0);
  for (guint i = 0; i < count; i++)
    show_row (self, i, nth_listed (appraisal, i)->text, i >= appraisal->problems->len);
  while ((row = gtk_list_box_get_row_at_index (self->rows, (int) count)) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
}

static void
on_activated (HvProblemList *self, GtkListBoxRow *row)
{
  const HvProblem problem =
      *nth_listed (hv_appraiser_get (self->appraiser), gtk_list_box_row_get_index (row));

  hv_map_editor_select (self->editor, problem.feature);
  hv_plan_view_reveal (self->view, problem.at);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

GtkWidget *
hv_problem_list_new (HvMapEditor *editor, HvAppraiser *appraiser, HvPlanView *view)
{
  HvProblemList *self =
      g_object_new (HV_TYPE_PROBLEM_LIST, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->editor = g_object_ref (editor);
  self->appraiser = g_object_ref (appraiser);
  self->view = view;
  hv_watch (editor, "changed", start_doubting, self);
  hv_watch (appraiser, "changed", refresh, self);
  return GTK_WIDGET (self);
}

static void
hv_problem_list_finalize (GObject *object)
{
  g_clear_handle_id (&HV_PROBLEM_LIST (object)->doubting, g_source_remove);
  g_clear_object (&HV_PROBLEM_LIST (object)->appraiser);
  g_clear_object (&HV_PROBLEM_LIST (object)->editor);
  G_OBJECT_CLASS (hv_problem_list_parent_class)->finalize (object);
}

static void
hv_problem_list_class_init (HvProblemListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_problem_list_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "problemlist");
}

static void
hv_problem_list_init (HvProblemList *self)
{
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  self->mark = GTK_IMAGE (gtk_image_new ());
  gtk_box_append (heading, GTK_WIDGET (self->mark));
  self->verdict = hv_form_add_label (heading, _ ("Checking…"), "heading");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (heading));

  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  hv_widget_set_accessible_name (self->rows, _ ("Problems"));
  hv_watch (self->rows, "row-activated", on_activated, self);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "propagate-natural-height", TRUE, "max-content-height",
                                 MOST_HEIGHT, "visible", FALSE, "child", self->rows, NULL);
  gtk_box_append (GTK_BOX (self), self->scroller);
}
