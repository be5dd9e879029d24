#include "app/odds/part.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "formats/odds-words.h"

typedef struct
{
  HvOddsCalculator *calculator;
  HvOddsSide side;
  gboolean is_refreshing, is_retired;
} HvOddsPartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HvOddsPart, hv_odds_part, GTK_TYPE_BOX)

static HvOddsPartPrivate *
private_of (gpointer part)
{
  return hv_odds_part_get_instance_private (part);
}

/* A field can still report an edit as it loses the focus, and its type then means another. */
static void
retire (HvOddsPart *self)
{
  private_of (self)->is_retired = TRUE;
}

gpointer
hv_odds_part_new (GType type, HvOddsCalculator *calculator, HvOddsSide side)
{
  HvOddsPart *self = g_object_new (type, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  private_of (self)->calculator = g_object_ref (calculator);
  private_of (self)->side = side;
  hv_watch (calculator, "rules-changed", retire, self);
  hv_watch (calculator, "changed", hv_odds_part_refresh, self);
  return self;
}

void
hv_odds_part_refresh (gpointer part)
{
  if (private_of (part)->is_retired)
    return;
  private_of (part)->is_refreshing = TRUE;
  HV_ODDS_PART_GET_CLASS (part)->refresh (part);
  private_of (part)->is_refreshing = FALSE;
}

HvOddsSide
hv_odds_part_get_side (gpointer part)
{
  return private_of (part)->side;
}

HvOddsCalculator *
hv_odds_part_get_calculator (gpointer part)
{
  return private_of (part)->calculator;
}

const HvOddsSetup *
hv_odds_part_get_setup (gpointer part)
{
  return hv_odds_calculator_get_setup (private_of (part)->calculator);
}

const HvOddsBattle *
hv_odds_part_get_battle (gpointer part)
{
  return hv_odds_calculator_get_battle (private_of (part)->calculator);
}

void
hv_odds_part_edit (gpointer part, const HvOddsSetup *setup, gconstpointer field)
{
  if (!private_of (part)->is_refreshing && !private_of (part)->is_retired)
    hv_odds_calculator_edit (private_of (part)->calculator, setup, field);
}

char *
hv_odds_part_name (gpointer part, const char *control)
{
  /* Translators: a side, and one of its controls. */
  return g_strdup_printf (C_ ("control", "%s: %s"),
                          _ (hv_odds_side_names[private_of (part)->side].label), control);
}

GtkMenuButton *
hv_odds_part_add_popover (gpointer part, const char *title, GtkWidget *content)
{
  g_autofree char *name = hv_odds_part_name (part, title);
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy", GTK_POLICY_NEVER,
      "propagate-natural-height", TRUE, "propagate-natural-width", TRUE, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", title, "popover", popover,
                                    "tooltip-text", name, NULL);

  gtk_widget_add_css_class (content, "odds-form");
  gtk_box_append (part, button);
  return GTK_MENU_BUTTON (button);
}

static void
hv_odds_part_finalize (GObject *object)
{
  g_clear_object (&private_of (object)->calculator);
  G_OBJECT_CLASS (hv_odds_part_parent_class)->finalize (object);
}

static void
hv_odds_part_class_init (HvOddsPartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_odds_part_finalize;
}

static void
hv_odds_part_init (G_GNUC_UNUSED HvOddsPart *self)
{
}
