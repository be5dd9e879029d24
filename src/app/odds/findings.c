#include "app/odds/findings.h"

#include "app/odds/survivors.h"
#include "app/results/exhibit-column.h"

#define GAP 12

struct _HvOddsFindings
{
  GtkBox parent_instance;

  HvExhibitColumn *head, *tail; /* the survivors come between them */
  HvOddsSurvivorView *survivors[HV_ODDS_SIDES];
};

G_DEFINE_FINAL_TYPE (HvOddsFindings, hv_odds_findings, GTK_TYPE_BOX)

static const char *const survivor_ids[HV_ODDS_SIDES] = { "attacker-survivors",
                                                         "defender-survivors" };

/* The page shows the forces, and the outcomes but for a sample's intervals. */
static gboolean
is_shown_already (const HvExhibit *exhibit, const HvOddsResult *result)
{
  static const char *const forces[] = { "sides", "attacker-force", "defender-force", NULL };

  return g_strv_contains (forces, exhibit->id)
         || (g_str_equal (exhibit->id, "outcomes") && result->is_exact);
}

static gboolean
show_as_survivors (HvOddsFindings *self, HvExhibit *exhibit, const HvOddsResult *result)
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    if (g_str_equal (exhibit->id, survivor_ids[side]))
      {
        hv_odds_survivor_view_show (self->survivors[side], exhibit, result);
        return TRUE;
      }
  return FALSE;
}

void
hv_odds_findings_show (HvOddsFindings *self, const HvChapter *chapter, const HvOddsAnswer *answer)
{
  g_autoptr (HvChapter) head = hv_chapter_new ("head", "");
  g_autoptr (HvChapter) tail = hv_chapter_new ("tail", "");
  HvChapter *part = head;
  gboolean has_survivors = FALSE;

  for (guint i = 0; chapter != NULL && i < chapter->exhibits->len; i++)
    {
      HvExhibit *exhibit = chapter->exhibits->pdata[i];
      const HvOddsResult *result = hv_odds_answer_get_result (answer);

      if (g_str_equal (exhibit->id, "value-lost"))
        part = tail;
      if (show_as_survivors (self, exhibit, result))
        has_survivors = TRUE;
      else if (!is_shown_already (exhibit, result))
        hv_chapter_add (part, hv_exhibit_ref (exhibit));
    }
  hv_exhibit_column_show (self->head, head);
  hv_exhibit_column_show (self->tail, tail);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    gtk_widget_set_visible (GTK_WIDGET (self->survivors[side]), has_survivors);
}

static void
hv_odds_findings_class_init (G_GNUC_UNUSED HvOddsFindingsClass *klass)
{
}

static void
hv_odds_findings_init (HvOddsFindings *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", GAP, NULL);
  self->head = g_object_new (HV_TYPE_EXHIBIT_COLUMN, NULL);
  self->tail = g_object_new (HV_TYPE_EXHIBIT_COLUMN, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->head));
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      self->survivors[side] = hv_odds_survivor_view_new (side);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->survivors[side]));
    }
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->tail));
  hv_odds_findings_show (self, NULL, NULL);
}
