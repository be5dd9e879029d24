#include "app/odds/unit-list.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/odds/unit-row.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "formats/odds-words.h"

#define HV_TYPE_ODDS_UNIT_LIST (hv_odds_unit_list_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsUnitList, hv_odds_unit_list, HV, ODDS_UNIT_LIST, HvOddsPart)

struct _HvOddsUnitList
{
  HvOddsPart parent_instance;

  HvOddsList list;
  GtkWidget *body;
  GtkLabel *tally, *footnote;
  HvOddsUnitRow rows[HV_ODDS_MAX_TYPES]; /* each is built when it is first allowed */
};

G_DEFINE_FINAL_TYPE (HvOddsUnitList, hv_odds_unit_list, HV_TYPE_ODDS_PART)

static const struct
{
  const char *title, *advice;
  const char *field; /* takes a type's name */
} words[HV_ODDS_LIST_COUNT] = {
  [HV_ODDS_LIST_DAMAGED] = { N_ ("Already Damaged"), N_ ("These start with one hit taken."),
                             N_ ("%s damaged") },
  [HV_ODDS_LIST_STRIKES] = { N_ ("Surprise Strikes"),
                             N_ ("Aim the submarines that no destroyer screens."),
                             N_ ("Strikes at %s") },
  [HV_ODDS_LIST_BOMBARD] = { N_ ("Bombardment"), N_ ("These ships fire once, and cannot be hit."),
                             N_ ("%s bombarding") },
  [HV_ODDS_LIST_CARGO] = { N_ ("Cargo"), N_ ("These are flown in, and join the attack."),
                           N_ ("%s as cargo") },
  [HV_ODDS_LIST_TARGETS] = { N_ ("Targets"),
                             N_ ("In round 1, an aimed hit falls on its target or is lost."),
                             N_ ("Aimed at %s") },
};

static gboolean
has_figures (HvOddsUnitList *self)
{
  return self->list == HV_ODDS_LIST_UNITS || self->list == HV_ODDS_LIST_BOMBARD;
}

static void
on_edited (HvOddsUnitList *self, HvNumberField *field)
{
  HvOddsSetup setup = *hv_odds_part_get_setup (self);

  for (int type = 0; type < setup.rules.type_count; type++)
    if (self->rows[type].count == field)
      {
        hv_odds_unit_row_show_fault (&self->rows[type]);
        hv_odds_setup_set_count (&setup, hv_odds_part_get_side (self), self->list, type,
                                 hv_number_field_get_value (field));
      }
  hv_odds_part_edit (self, &setup, field);
}

static void
add_row (HvOddsUnitList *self, const HvOddsRuleset *rules, int type)
{
  const char *unit = hv_odds_unit_name (rules, type), *format = words[self->list].field;
  g_autofree char *control = format != NULL ? g_strdup_printf (_ (format), unit) : g_strdup (unit);
  g_autofree char *name = hv_odds_part_name (self, control);
  GtkWidget *previous = NULL;

  for (int earlier = 0; earlier < type; earlier++)
    if (self->rows[earlier].box != NULL)
      previous = self->rows[earlier].box;
  self->rows[type] = hv_odds_unit_row_new (rules, type, name, has_figures (self));
  gtk_box_insert_child_after (GTK_BOX (self->body), self->rows[type].box, previous);
  hv_watch (self->rows[type].count, "edited", on_edited, self);
}

static void
show_tally (HvOddsUnitList *self, int total, int room)
{
  if (self->list == HV_ODDS_LIST_CARGO)
    hv_label_printf (self->tally, _ ("%d of %d aboard"), total, room);
  else if (self->list == HV_ODDS_LIST_TARGETS)
    hv_label_printf (self->tally, _ ("%d aimed, %d in general fire"), total, room - total);
  else if (self->list == HV_ODDS_LIST_STRIKES)
    hv_label_printf (self->tally, _ ("%d of %d aimed"), total, room);
}

/* It spells out only those of the types in use. */
static void
show_footnote (HvOddsUnitList *self, uint32_t offered, uint32_t used)
{
  const HvOddsRuleset *rules = &hv_odds_part_get_setup (self)->rules;
  uint32_t technologies =
      hv_odds_part_get_battle (self)->armies[hv_odds_part_get_side (self)].technologies;
  g_autofree char *any = hv_odds_list_assumed (rules, technologies, offered);
  g_autofree char *assumed = hv_odds_list_assumed (rules, technologies, used);
  g_autofree char *text = g_strjoin ("\n", _ ("* Assumed values"), assumed, NULL);

  hv_label_show (self->footnote, any != NULL && has_figures (self) ? text : NULL);
}

static void
refresh (HvOddsPart *part)
{
  HvOddsUnitList *self = HV_ODDS_UNIT_LIST (part);
  const HvOddsRuleset *rules = &hv_odds_part_get_setup (self)->rules;
  HvOddsBattle battle = *hv_odds_part_get_battle (self);
  HvOddsSide side = hv_odds_part_get_side (self);
  HvOddsAllowance allowance = hv_odds_allowance (rules, &battle, side, self->list);
  uint32_t types = allowance.room > 0 ? allowance.types : 0;
  const int32_t *counts = hv_odds_list (&battle, side, self->list);
  uint32_t used = 0;
  int total = 0;

  gtk_widget_set_visible (GTK_WIDGET (self), types != 0);
  for (int type = 0; type < rules->type_count; type++)
    {
      const HvOddsUnitRow *row = &self->rows[type];

      if (row->box == NULL && hv_odds_has (types, type))
        add_row (self, rules, type);
      if (row->box == NULL)
        continue;
      total += counts[type];
      used |= (uint32_t) (counts[type] > 0) << type;
      gtk_widget_set_visible (row->box, hv_odds_has (types, type));
      hv_widget_set_css_class (row->line, "present", counts[type] > 0);
      hv_odds_count_show (
          row->count, counts[type],
          hv_odds_setup_get_most (hv_odds_part_get_setup (self), side, self->list, type));
      hv_odds_unit_row_show_fault (row);
      if (has_figures (self))
        hv_odds_unit_row_show_figures (row, rules, battle.armies[side].technologies, type, side);
    }
  show_tally (self, total, allowance.room);
  show_footnote (self, types, used);
}

static void
add_title (HvOddsUnitList *self)
{
  GtkWidget *line = hv_box_add_box (self, GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (line, "list-title");
  g_object_set (hv_box_add_line (line, "heading"), "label", _ (words[self->list].title), "hexpand",
                TRUE, NULL);
  self->tally = hv_box_add_line (line, "caption numeric");
  gtk_label_set_text (hv_box_add_paragraph (self, "note"), _ (words[self->list].advice));
}

const char *
hv_odds_list_title (HvOddsList list)
{
  return _ (words[list].title);
}

GtkWidget *
hv_odds_unit_list_new (HvOddsCalculator *calculator, HvOddsSide side, HvOddsList list)
{
  HvOddsUnitList *self = hv_odds_part_new (HV_TYPE_ODDS_UNIT_LIST, calculator, side);

  self->list = list;
  if (list != HV_ODDS_LIST_UNITS)
    add_title (self);
  self->body = hv_box_add_box (self, GTK_ORIENTATION_VERTICAL, 0);
  self->footnote = hv_box_add_paragraph (self, "note footnote");
  hv_odds_part_refresh (self);
  return GTK_WIDGET (self);
}

static void
drop_refusals (HvOddsUnitList *self)
{
  for (const HvOddsUnitRow *row = self->rows; row < self->rows + HV_ODDS_MAX_TYPES; row++)
    if (row->box != NULL && hv_number_field_get_fault (row->count) != NULL)
      {
        hv_number_field_set_value (row->count, hv_number_field_get_value (row->count));
        hv_odds_unit_row_show_fault (row);
      }
}

void
hv_odds_drop_refused_counts (GtkWidget *root)
{
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (HV_IS_ODDS_UNIT_LIST (child))
      drop_refusals (HV_ODDS_UNIT_LIST (child));
    else
      hv_odds_drop_refused_counts (child);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  const HvOddsUnitRow *rows = HV_ODDS_UNIT_LIST (widget)->rows;

  for (const HvOddsUnitRow *row = rows; row < rows + HV_ODDS_MAX_TYPES; row++)
    if (row->box != NULL && gtk_widget_get_visible (row->box))
      return gtk_widget_grab_focus (GTK_WIDGET (row->count));
  return FALSE;
}

static void
hv_odds_unit_list_class_init (HvOddsUnitListClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  HV_ODDS_PART_CLASS (klass)->refresh = refresh;
}

static void
hv_odds_unit_list_init (G_GNUC_UNUSED HvOddsUnitList *self)
{
}
