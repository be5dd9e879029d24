#include "app/studies/opponents.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "report/wording.h"

struct _HvOpponents
{
  GtkBox parent_instance;

  HvSide side;
  GtkBox *fold;
  GtkLabel *strategies_title;
  GtkCheckButton *strategies[HV_DEFENCE_COUNT], *weathers[HV_WEATHER_COUNT];
  GtkDropDown *sides, *scoring;
};

G_DEFINE_FINAL_TYPE (HvOpponents, hv_opponents, GTK_TYPE_BOX)

static guint changed_signal;

static guint
read_ticks (GtkCheckButton *const *ticks, guint count)
{
  guint set = 0;

  for (guint i = 0; i < count; i++)
    set |= gtk_check_button_get_active (ticks[i]) ? 1U << i : 0;
  return set;
}

HvOpposition
hv_opponents_get (HvOpponents *self)
{
  HvOpposition opposition = { .strategies = read_ticks (self->strategies, HV_DEFENCE_COUNT),
                              .weathers = read_ticks (self->weathers, HV_WEATHER_COUNT) };

  if (hv_opposition_count (&opposition) > 1)
    opposition.scoring = gtk_drop_down_get_selected (self->scoring);
  return opposition;
}

static char *
summarise (const HvOpposition *opposition)
{
  guint count = hv_opposition_count (opposition);

  if (opposition->strategies == 0 && opposition->weathers == 0)
    return g_strdup (_ ("The scenario’s own strategy and weather"));
  if (count == 1)
    return g_strdup (_ ("One chosen opponent"));
  return g_strdup_printf (
      opposition->scoring == HV_SCORING_MEAN
          ? ngettext ("The mean of %u opponent", "The mean of %u opponents", count)
          : ngettext ("The worst of %u opponent", "The worst of %u opponents", count),
      count);
}

static void
on_changed (HvOpponents *self)
{
  const HvOpposition opposition = hv_opponents_get (self);
  g_autofree char *summary = summarise (&opposition);

  hv_form_summarise_fold (self->fold, summary);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scoring), hv_opposition_count (&opposition) > 1);
  g_signal_emit (self, changed_signal, 0);
}

static void
name_strategies (HvOpponents *self)
{
  const HvName *names = hv_key_info (hv_opposition_strategy_key (self->side)).choices;

  hv_label_show (self->strategies_title, self->side == HV_ATTACKER
                                             ? _ ("The defender’s strategies")
                                             : _ ("The attacker’s strategies"));
  for (guint i = 0; i < HV_DEFENCE_COUNT; i++)
    {
      gtk_check_button_set_label (self->strategies[i], _ (names[i].label));
      gtk_check_button_set_active (self->strategies[i], FALSE);
    }
}

void
hv_opponents_set_side (HvOpponents *self, HvSide side)
{
  if (self->side == side)
    return;
  self->side = side;
  gtk_drop_down_set_selected (self->sides, side);
  name_strategies (self);
}

HvSide
hv_opponents_get_side (HvOpponents *self)
{
  return self->side;
}

void
hv_opponents_offer_side (HvOpponents *self)
{
  hv_form_show_row (self->sides, TRUE);
}

static void
on_side_chosen (HvOpponents *self)
{
  hv_opponents_set_side (self, gtk_drop_down_get_selected (self->sides));
  on_changed (self);
}

/* Returns the title. */
static GtkLabel *
add_ticks (HvOpponents *self, GtkBox *card, GtkCheckButton **ticks, guint count)
{
  GtkBox *group = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkLabel *title = hv_form_add_note (group, NULL, "dim-label");

  gtk_widget_add_css_class (GTK_WIDGET (group), "key-row");
  for (guint i = 0; i < count; i++)
    {
      ticks[i] = GTK_CHECK_BUTTON (gtk_check_button_new ());
      hv_watch (ticks[i], "toggled", on_changed, self);
      gtk_box_append (group, GTK_WIDGET (ticks[i]));
    }
  gtk_box_append (card, GTK_WIDGET (group));
  return title;
}

HvOpponents *
hv_opponents_add (GtkBox *form)
{
  HvOpponents *self =
      g_object_new (HV_TYPE_OPPONENTS, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  const char *const scorings[] = { _ (hv_scoring_names[HV_SCORING_MEAN].label),
                                   _ (hv_scoring_names[HV_SCORING_WORST].label), NULL };

  self->fold = hv_form_add_fold (GTK_BOX (self), _ ("Opponents"));
  hv_form_add_note (self->fold,
                    _ ("Tick several, so that the answer is not fitted to one. Each strategy is "
                       "met in each weather. With no ticks, the scenario’s own is used."),
                    "dim-label");

  GtkBox *card = hv_form_add_card (self->fold);

  self->sides = hv_form_add_choice (card, _ ("Faced by"), _ ("The side that meets these opponents"),
                                    (const char *[]){ hv_word_side (0), hv_word_side (1), NULL });
  hv_form_show_row (self->sides, FALSE);
  hv_watch (self->sides, "notify::selected", on_side_chosen, self);
  self->strategies_title = add_ticks (self, card, self->strategies, HV_DEFENCE_COUNT);
  hv_label_show (add_ticks (self, card, self->weathers, HV_WEATHER_COUNT), _ ("Weathers"));
  for (guint i = 0; i < HV_WEATHER_COUNT; i++)
    gtk_check_button_set_label (self->weathers[i], _ (hv_weather_names[i].label));
  self->scoring = hv_form_add_choice (
      card, _ ("Score by"), _ ("The worst is the opponent that the side beats least often"),
      scorings);
  hv_watch (self->scoring, "notify::selected", on_changed, self);
  name_strategies (self);
  on_changed (self);
  gtk_box_append (form, GTK_WIDGET (self));
  return self;
}

static void
hv_opponents_class_init (HvOpponentsClass *klass)
{
  changed_signal = hv_signal_new (G_TYPE_FROM_CLASS (klass), "changed");
}

static void
hv_opponents_init (HvOpponents *self)
{
  self->side = HV_ATTACKER;
}
