#include "app/odds/technologies.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "chart/direction.h"
#include "formats/odds-words.h"

#define NOTE_CHARS 44

#define HV_TYPE_ODDS_TECHNOLOGIES (hv_odds_technologies_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsTechnologies, hv_odds_technologies, HV, ODDS_TECHNOLOGIES, HvOddsPart)

struct _HvOddsTechnologies
{
  HvOddsPart parent_instance;

  GtkMenuButton *button;
  GtkCheckButton *ticks[HV_ODDS_MAX_TECHNOLOGIES];
};

G_DEFINE_FINAL_TYPE (HvOddsTechnologies, hv_odds_technologies, HV_TYPE_ODDS_PART)

static void
on_toggled (HvOddsTechnologies *self)
{
  HvOddsSetup setup = *hv_odds_part_get_setup (self);
  uint32_t chosen = 0;

  for (int i = 0; i < HV_ODDS_MAX_TECHNOLOGIES && self->ticks[i] != NULL; i++)
    chosen |= (uint32_t) gtk_check_button_get_active (self->ticks[i]) << i;
  setup.entered.armies[hv_odds_part_get_side (self)].technologies = chosen;
  hv_odds_part_edit (self, &setup, NULL);
}

static void
refresh (HvOddsPart *part)
{
  HvOddsTechnologies *self = HV_ODDS_TECHNOLOGIES (part);
  uint32_t chosen =
      hv_odds_part_get_battle (self)->armies[hv_odds_part_get_side (self)].technologies;
  int count = 0;

  for (int i = 0; i < HV_ODDS_MAX_TECHNOLOGIES && self->ticks[i] != NULL; i++)
    {
      gtk_check_button_set_active (self->ticks[i], hv_odds_has (chosen, i));
      count += hv_odds_has (chosen, i);
    }

  g_autofree char *label =
      count == 0 ? g_strdup (_ ("Technologies"))
                 : g_strdup_printf (ngettext ("%d Technology", "%d Technologies", count), count);

  gtk_menu_button_set_label (self->button, label);
  hv_widget_set_css_class (self->button, "chosen", count > 0);
}

static void
add_tick (HvOddsTechnologies *self, GtkWidget *list, const HvOddsRuleset *rules, int index)
{
  const char *name = hv_odds_technology_name (rules, index);
  g_autofree char *effects = hv_odds_word_technology (rules, index);
  g_autofree char *shown = hv_text_keep_order (effects);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_label_set_text (hv_box_add_line (words, "name"), name);
  g_object_set (hv_box_add_paragraph (words, "caption dim-label"), "label", shown,
                "max-width-chars", NOTE_CHARS, NULL);
  self->ticks[index] = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", words, NULL);
  hv_widget_set_accessible_name (self->ticks[index], name);
  hv_watch (self->ticks[index], "toggled", on_toggled, self);
  gtk_box_append (GTK_BOX (list), GTK_WIDGET (self->ticks[index]));
}

GtkWidget *
hv_odds_technologies_new (HvOddsCalculator *calculator, HvOddsSide side)
{
  HvOddsTechnologies *self = hv_odds_part_new (HV_TYPE_ODDS_TECHNOLOGIES, calculator, side);
  const HvOddsRuleset *rules = hv_odds_calculator_get_rules (calculator);
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  for (int index = 0; index < rules->technology_count; index++)
    add_tick (self, list, rules, index);
  self->button = hv_odds_part_add_popover (self, _ ("Technologies"), list);
  gtk_widget_set_visible (GTK_WIDGET (self), rules->technology_count > 0);
  hv_odds_part_refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_odds_technologies_class_init (HvOddsTechnologiesClass *klass)
{
  HV_ODDS_PART_CLASS (klass)->refresh = refresh;
}

static void
hv_odds_technologies_init (G_GNUC_UNUSED HvOddsTechnologies *self)
{
}
