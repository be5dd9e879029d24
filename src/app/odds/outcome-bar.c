#include "app/odds/outcome-bar.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "chart/format.h"
#include "formats/odds-words.h"
#include "report/odds-account.h"

#define GLIDE_MS 180
#define LEAST_SEGMENT 2 /* pixels, so that no possible outcome vanishes */

#define HV_TYPE_ODDS_OUTCOME_BAR (hv_odds_outcome_bar_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsOutcomeBar, hv_odds_outcome_bar, HV, ODDS_OUTCOME_BAR, GtkBox)

typedef struct
{
  GtkWidget *tile, *segment;
  GtkLabel *figure;
  double from, drawn, share; /* the segment glides from the first to the last */
} Outcome;

struct _HvOddsOutcomeBar
{
  GtkBox parent_instance;

  HvOddsReckoner *reckoner;
  GtkWidget *figures, *track;
  GtkLabel *message;
  Outcome outcomes[HV_ODDS_OUTCOME_COUNT];
  AdwAnimation *glide;
};

G_DEFINE_FINAL_TYPE (HvOddsOutcomeBar, hv_odds_outcome_bar, GTK_TYPE_BOX)

/* From the left. */
static const struct
{
  HvOddsOutcome outcome;
  const char *css_class;
} places[HV_ODDS_OUTCOME_COUNT] = {
  { HV_ODDS_ATTACKER_WIN, "attacker" }, { HV_ODDS_DRAW, "draw" },
  { HV_ODDS_STALEMATE, "stalemate" },   { HV_ODDS_RETREAT, "retreat" },
  { HV_ODDS_DEFENDER_WIN, "defender" },
};

static gboolean
is_at_an_end (int place)
{
  return place == 0 || place == HV_ODDS_OUTCOME_COUNT - 1;
}

static void
measure_track (G_GNUC_UNUSED GtkWidget *track, G_GNUC_UNUSED GtkOrientation orientation,
               G_GNUC_UNUSED int other, int *least, int *natural, G_GNUC_UNUSED int *least_baseline,
               G_GNUC_UNUSED int *natural_baseline)
{
  *least = *natural = LEAST_SEGMENT * HV_ODDS_OUTCOME_COUNT;
}

static void
allocate_track (GtkWidget *track, int width, int height, G_GNUC_UNUSED int baseline)
{
  const Outcome *outcomes = HV_ODDS_OUTCOME_BAR (gtk_widget_get_parent (track))->outcomes;
  gboolean is_mirrored = gtk_widget_get_direction (track) == GTK_TEXT_DIR_RTL;
  int spare = width, x = 0;
  double edge = 0;

  for (int place = 0; place < HV_ODDS_OUTCOME_COUNT; place++)
    spare -= outcomes[place].drawn > 0 ? LEAST_SEGMENT : 0;
  for (int place = 0; place < HV_ODDS_OUTCOME_COUNT; place++)
    {
      edge += outcomes[place].drawn > 0 ? LEAST_SEGMENT + outcomes[place].drawn * spare : 0;

      int end = (int) lround (edge);
      GtkAllocation area = { is_mirrored ? width - end : x, 0, end - x, height };

      gtk_widget_measure (outcomes[place].segment, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (outcomes[place].segment, &area, -1);
      x = end;
    }
}

static void
glide_to (double progress, gpointer user_data)
{
  HvOddsOutcomeBar *self = user_data;

  for (Outcome *each = self->outcomes; each < self->outcomes + HV_ODDS_OUTCOME_COUNT; each++)
    each->drawn = each->from * (1 - progress) + each->share * progress;
  gtk_widget_queue_allocate (self->track);
}

static void
show_shares (HvOddsOutcomeBar *self, const HvOddsResult *result)
{
  for (int place = 0; place < HV_ODDS_OUTCOME_COUNT; place++)
    {
      Outcome *each = &self->outcomes[place];
      double share = result != NULL ? hv_odds_outcome_share (result, places[place].outcome) : 0;
      g_autofree char *text = hv_format_share (share);

      each->from = each->drawn;
      each->share = share;
      hv_label_printf (each->figure, "%s", text);
      gtk_widget_set_visible (each->tile, share > 0 || is_at_an_end (place));
    }
  adw_animation_play (self->glide);
}

static void
refresh (HvOddsOutcomeBar *self)
{
  HvOddsAnswer *answer = hv_odds_reckoner_get_answer (self->reckoner);
  const char *failure = hv_odds_reckoner_get_failure (self->reckoner);
  gboolean is_working = hv_odds_reckoner_get_state (self->reckoner) == HV_RECKONER_WORKING;
  const char *message = failure != NULL ? failure
                        : is_working    ? _ ("Working out the odds…")
                                     : _ ("Give each side some units, and the odds appear here.");

  hv_widget_set_css_class (self, "outdated", is_working);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, is_working, -1);
  hv_label_show (self->message, answer == NULL ? message : NULL);
  hv_widget_set_css_class (self->message, "error", failure != NULL);
  gtk_widget_set_visible (self->figures, answer != NULL);
  if (!is_working)
    show_shares (self, answer != NULL ? hv_odds_answer_get_result (answer) : NULL);
}

static void
add_outcome (HvOddsOutcomeBar *self, int place)
{
  Outcome *each = &self->outcomes[place];
  const char *classes[] = { "swatch", places[place].css_class, NULL };
  gboolean is_last = place == HV_ODDS_OUTCOME_COUNT - 1;

  each->segment = g_object_new (ADW_TYPE_BIN, "css-classes", classes, NULL);
  gtk_box_append (GTK_BOX (self->track), each->segment);
  each->tile = hv_box_add_box (self->figures, GTK_ORIENTATION_HORIZONTAL, 0);
  g_object_set (each->tile, "hexpand", is_at_an_end (place), "halign",
                is_last ? GTK_ALIGN_END : GTK_ALIGN_START, NULL);
  if (!is_at_an_end (place))
    gtk_box_append (GTK_BOX (each->tile), g_object_new (ADW_TYPE_BIN, "css-classes", classes,
                                                        "valign", GTK_ALIGN_CENTER, NULL));
  g_object_set (hv_box_add_line (each->tile, "name"), "label",
                _ (hv_odds_outcome_names[places[place].outcome].label), NULL);
  each->figure = hv_box_add_line (each->tile, is_at_an_end (place) ? "share large" : "share");
  gtk_widget_add_css_class (GTK_WIDGET (each->figure), places[place].css_class);
  if (place == 0)
    gtk_box_reorder_child_after (GTK_BOX (each->tile), GTK_WIDGET (each->figure), NULL);
}

GtkWidget *
hv_odds_outcome_bar_new (HvOddsReckoner *reckoner)
{
  HvOddsOutcomeBar *self =
      g_object_new (HV_TYPE_ODDS_OUTCOME_BAR, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->reckoner = g_object_ref (reckoner);
  self->message = hv_box_add_paragraph (self, "message");
  self->figures = hv_box_add_box (self, GTK_ORIENTATION_HORIZONTAL, 0);
  self->track = hv_box_add_box (self, GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (self->figures, "figures");
  gtk_widget_add_css_class (self->track, "track");
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (self->track, GTK_OVERFLOW_HIDDEN);
  for (int place = 0; place < HV_ODDS_OUTCOME_COUNT; place++)
    add_outcome (self, place);
  gtk_widget_set_layout_manager (self->track,
                                 gtk_custom_layout_new (NULL, measure_track, allocate_track));
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, GLIDE_MS,
                                         adw_callback_animation_target_new (glide_to, self, NULL));
  hv_watch (reckoner, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_odds_outcome_bar_dispose (GObject *object)
{
  g_clear_object (&HV_ODDS_OUTCOME_BAR (object)->glide);
  g_clear_object (&HV_ODDS_OUTCOME_BAR (object)->reckoner);
  G_OBJECT_CLASS (hv_odds_outcome_bar_parent_class)->dispose (object);
}

static void
hv_odds_outcome_bar_class_init (HvOddsOutcomeBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hv_odds_outcome_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "outcomebar");
}

static void
hv_odds_outcome_bar_init (G_GNUC_UNUSED HvOddsOutcomeBar *self)
{
}
