/* The odds calculator: the outcome bar, over the forces and what is told of their battle. In a wide
 * page those stand side by side, and otherwise the forces are a tab. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/odds/army-view.h"
#include "app/odds/findings.h"
#include "app/odds/method.h"
#include "app/odds/outcome-bar.h"
#include "app/odds/toolbar.h"
#include "app/panels/panels.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "app/widgets/inner-buttons.h"
#include "formats/shipped.h"

/* In pixels. */
#define STACKED_BELOW 680
#define WIDE_FROM 1340
#define FORCES_WIDTH 750

#define HV_TYPE_ODDS_PANEL (hv_odds_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsPanel, hv_odds_panel, HV, ODDS_PANEL, AdwBin)

struct _HvOddsPanel
{
  AdwBin parent_instance;

  HvOddsCalculator *calculator;
  HvOddsReckoner *reckoner;
  gboolean is_filled;
  int width;

  GtkBox *top, *tabs, *armies;
  GtkGrid *grid;
  GtkToggleButton *forces_tab, *summary_tab, *audit_tab;
  GtkWidget *forces, *findings, *reroll, *empty, *assumptions;
  GtkLabel *assumed;
  HvOddsFindings *column;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (HvOddsPanel, hv_odds_panel, ADW_TYPE_BIN)

static void
show_findings (HvOddsPanel *self)
{
  gboolean is_audit = gtk_toggle_button_get_active (self->audit_tab);
  const HvChapter *chapter = is_audit ? hv_odds_reckoner_get_audit (self->reckoner)
                                      : hv_odds_reckoner_get_summary (self->reckoner);
  gboolean is_working = hv_odds_reckoner_get_state (self->reckoner) == HV_RECKONER_WORKING;

  gtk_widget_set_visible (self->reroll, is_audit);
  gtk_widget_set_visible (self->empty, chapter == NULL && !is_working);
  hv_widget_set_css_class (self->column, "outdated", is_working);
  if (!is_working && gtk_widget_get_visible (self->findings))
    hv_odds_findings_show (self->column, chapter, hv_odds_reckoner_get_answer (self->reckoner));
}

static void
arrange (GtkWidget *widget)
{
  HvOddsPanel *self = HV_ODDS_PANEL (widget);
  gboolean is_wide = self->width >= WIDE_FROM, is_stacked = self->width < STACKED_BELOW;
  GtkLayoutChild *cell = gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (GTK_WIDGET (self->grid)), self->forces);

  if (is_wide && gtk_toggle_button_get_active (self->forces_tab))
    gtk_toggle_button_set_active (self->summary_tab, TRUE);
  else if (!is_wide && !gtk_widget_get_visible (GTK_WIDGET (self->forces_tab)))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->forces_tab), TRUE);
      if (gtk_toggle_button_get_active (self->summary_tab))
        gtk_toggle_button_set_active (self->forces_tab, TRUE);
    }

  gboolean is_editing = gtk_toggle_button_get_active (self->forces_tab);

  g_object_set (cell, "column", !is_wide, "row", !is_wide, "row-span", 1 + is_wide, NULL);
  g_object_set (self->forces, "visible", is_wide || is_editing, "hexpand", !is_wide,
                "width-request", is_wide ? FORCES_WIDTH : -1, NULL);
  g_object_set (self->armies, "homogeneous", !is_stacked, "orientation",
                is_stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->forces_tab), !is_wide);
  gtk_widget_set_visible (self->findings, !is_editing);
  hv_widget_set_css_class (self, "wide", is_wide);
  show_findings (self);
}

static void
on_tab_toggled (HvOddsPanel *self, GtkToggleButton *tab)
{
  if (!gtk_toggle_button_get_active (tab))
    return;
  hv_odds_findings_show (self->column, NULL, NULL);
  gtk_adjustment_set_value (self->scroll, 0);
  arrange (GTK_WIDGET (self));
}

static void
show_assumptions (HvOddsPanel *self, const HvOddsRuleset *rules)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < rules->assumption_count; i++)
    g_string_append_printf (text, "%s• %s", i > 0 ? "\n" : "",
                            hv_shipped_translate (rules->assumptions[i]));
  gtk_label_set_text (self->assumed, text->str);
  gtk_widget_set_visible (self->assumptions, rules->assumption_count > 0);
}

static void
build_armies (HvOddsPanel *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->armies)) != NULL;

  hv_box_empty (self->armies);
  for (HvOddsSide side = 0; side < HV_ODDS_SIDES; side++)
    gtk_box_append (self->armies, hv_odds_army_view_new (self->calculator, side));
  show_assumptions (self, hv_odds_calculator_get_rules (self->calculator));
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Left until it is needed, which keeps the window's start quick. */
static void
fill (HvOddsPanel *self)
{
  if (self->is_filled)
    return;
  self->is_filled = TRUE;
  self->width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_box_append (self->top, hv_odds_toolbar_new (self->calculator));
  gtk_box_append (self->top, hv_odds_outcome_bar_new (self->reckoner));
  gtk_box_append (self->tabs, hv_odds_method_new (self->calculator));
  hv_widget_set_accessible_name (self->assumptions,
                                 gtk_expander_get_label (GTK_EXPANDER (self->assumptions)));
  build_armies (self);
  hv_watch (self->calculator, "rules-changed", build_armies, self);
  hv_watch (self->reckoner, "changed", show_findings, self);
  hv_watch (self->forces_tab, "toggled", on_tab_toggled, self);
  hv_watch (self->summary_tab, "toggled", on_tab_toggled, self);
  hv_watch (self->audit_tab, "toggled", on_tab_toggled, self);
  hv_widget_capture_keys (self, "<Control>z", "win.undo-odds");
  hv_widget_capture_keys (self, "<Control><Shift>z|<Control>y", "win.redo-odds");
  hv_widget_capture_keys (self, "<Control>t", "win.swap-odds");
  hv_widget_capture_keys (self, "<Control>l", "win.clear-odds");
  hv_name_inner_buttons (GTK_WIDGET (self));
  arrange (GTK_WIDGET (self));
}

GtkWidget *
hv_odds_panel_new (HvWorkbench *workbench)
{
  HvOddsPanel *self = g_object_new (HV_TYPE_ODDS_PANEL, NULL);

  self->calculator = g_object_ref (workbench->odds);
  self->reckoner = hv_odds_calculator_get_reckoner (self->calculator);
  return GTK_WIDGET (self);
}

void
hv_odds_panel_show_audit (GtkWidget *panel)
{
  gtk_toggle_button_set_active (HV_ODDS_PANEL (panel)->audit_tab, TRUE);
}

/* The page overflows for the one frame between a sudden narrowing and its new arrangement. */
static int
widen_to_fit (GtkWidget *child, int width)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return width < 0 ? width : MAX (width, least);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int other, int *least, int *natural,
         G_GNUC_UNUSED int *least_baseline, G_GNUC_UNUSED int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  gboolean is_across = orientation == GTK_ORIENTATION_HORIZONTAL;

  gtk_widget_measure (child, orientation, is_across ? -1 : widen_to_fit (child, other), least,
                      natural, NULL, NULL);

  /* A wide arrangement must not hold the window open, as it gives way to a narrow one. */
  if (is_across && gtk_widget_has_css_class (widget, "wide"))
    *least = MAX (*least - FORCES_WIDTH, 0);
}

static GtkSizeRequestMode
get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HvOddsPanel *self = HV_ODDS_PANEL (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));

  gtk_widget_allocate (child, widen_to_fit (child, width), height, baseline, NULL);
  if ((width >= WIDE_FROM) != (self->width >= WIDE_FROM)
      || (width < STACKED_BELOW) != (self->width < STACKED_BELOW))
    hv_widget_after_layout (self, arrange);
  self->width = width;
}

static void
hv_odds_panel_map (GtkWidget *widget)
{
  fill (HV_ODDS_PANEL (widget));
  GTK_WIDGET_CLASS (hv_odds_panel_parent_class)->map (widget);
}

static gboolean
hv_odds_panel_grab_focus (GtkWidget *widget)
{
  HvOddsPanel *self = HV_ODDS_PANEL (widget);

  fill (self);
  return gtk_widget_grab_focus (gtk_widget_get_visible (self->forces)
                                    ? gtk_widget_get_first_child (GTK_WIDGET (self->armies))
                                    : GTK_WIDGET (self->forces_tab));
}

static void
hv_odds_panel_finalize (GObject *object)
{
  g_clear_object (&HV_ODDS_PANEL (object)->calculator);
  G_OBJECT_CLASS (hv_odds_panel_parent_class)->finalize (object);
}

static void
hv_odds_panel_class_init (HvOddsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_odds_panel_finalize;
  widget_class->map = hv_odds_panel_map;
  widget_class->grab_focus = hv_odds_panel_grab_focus;
  g_type_ensure (HV_TYPE_ODDS_FINDINGS);
  gtk_widget_class_set_css_name (widget_class, "oddspanel");
  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/panels/odds.ui");
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, top);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, armies);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, grid);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, forces_tab);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, summary_tab);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, audit_tab);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, forces);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, findings);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, reroll);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, assumptions);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, assumed);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, column);
  gtk_widget_class_bind_template_child (widget_class, HvOddsPanel, scroll);
}

static void
hv_odds_panel_init (HvOddsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
