#include "app/odds/toolbar.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/results/wrap-box.h"
#include "app/widgets/helpers.h"
#include "app/widgets/inner-buttons.h"
#include "formats/odds-words.h"
#include "formats/shipped.h"

#define HV_TYPE_ODDS_TOOLBAR (hv_odds_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsToolbar, hv_odds_toolbar, HV, ODDS_TOOLBAR, AdwBin)

struct _HvOddsToolbar
{
  AdwBin parent_instance;

  HvOddsCalculator *calculator;
  GtkWidget *rules, *terrains, *commands, *filing;
  GtkLabel *ruleset, *file;
  GMenu *shipped;
};

G_DEFINE_FINAL_TYPE (HvOddsToolbar, hv_odds_toolbar, ADW_TYPE_BIN)

static void
refresh (HvOddsToolbar *self)
{
  GFile *file = hv_odds_calculator_get_file (self->calculator);
  g_autofree char *name = file != NULL ? hv_file_short_name (file) : NULL;
  const char *ruleset = hv_odds_ruleset_name (hv_odds_calculator_get_rules (self->calculator));
  g_autofree char *chooser = g_strdup_printf (_ ("Ruleset: %s"), ruleset);

  hv_label_printf (self->ruleset, "%s", ruleset);
  gtk_widget_set_tooltip_text (self->rules, chooser);
  hv_name_inner_buttons (self->rules);
  hv_label_printf (self->file, "%s%s",
                   name != NULL && hv_odds_calculator_is_modified (self->calculator) ? "• " : "",
                   name != NULL ? name : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->file), name);
}

GtkWidget *
hv_odds_toolbar_new (HvOddsCalculator *calculator)
{
  HvOddsToolbar *self = g_object_new (HV_TYPE_ODDS_TOOLBAR, NULL);

  self->calculator = g_object_ref (calculator);
  hv_watch (calculator, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
list_choices (HvOddsToolbar *self)
{
  for (const char *const *id = hv_shipped_ruleset_ids (); *id != NULL; id++)
    {
      g_autofree char *action = g_strconcat ("win.odds-ruleset::", *id, NULL);

      g_menu_append (self->shipped, hv_odds_ruleset_name (hv_shipped_ruleset (*id)), action);
    }
  for (int terrain = 0; terrain < HV_ODDS_TERRAIN_COUNT; terrain++)
    {
      GtkWidget *button =
          gtk_toggle_button_new_with_label (_ (hv_odds_terrain_names[terrain].label));

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                        hv_odds_terrain_names[terrain].key);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.odds-terrain");
      gtk_box_append (GTK_BOX (self->terrains), button);
    }
}

static void
hv_odds_toolbar_finalize (GObject *object)
{
  g_clear_object (&HV_ODDS_TOOLBAR (object)->calculator);
  G_OBJECT_CLASS (hv_odds_toolbar_parent_class)->finalize (object);
}

static void
hv_odds_toolbar_class_init (HvOddsToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_odds_toolbar_finalize;
  gtk_widget_class_set_css_name (widget_class, "oddstoolbar");
  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/odds/toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, HvOddsToolbar, rules);
  gtk_widget_class_bind_template_child (widget_class, HvOddsToolbar, terrains);
  gtk_widget_class_bind_template_child (widget_class, HvOddsToolbar, commands);
  gtk_widget_class_bind_template_child (widget_class, HvOddsToolbar, filing);
  gtk_widget_class_bind_template_child (widget_class, HvOddsToolbar, ruleset);
  gtk_widget_class_bind_template_child (widget_class, HvOddsToolbar, file);
  gtk_widget_class_bind_template_child (widget_class, HvOddsToolbar, shipped);
}

static void
hv_odds_toolbar_init (HvOddsToolbar *self)
{
  GtkWidget *lines = hv_wrap_box_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  list_choices (self);
  gtk_box_append (GTK_BOX (lines), self->rules);
  gtk_box_append (GTK_BOX (lines), self->terrains);
  gtk_box_append (GTK_BOX (lines), self->commands);
  gtk_box_append (GTK_BOX (lines), self->filing);
  adw_bin_set_child (ADW_BIN (self), lines);
}
