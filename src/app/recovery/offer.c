#include "app/recovery/offer.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/recovery/folder.h"
#include "app/recovery/piece.h"
#include "app/studies/progress-text.h"
#include "app/widgets/helpers.h"
#include "app/widgets/text-scale.h"
#include "formats/shipped.h"
#include "report/account.h"
#include "report/odds-account.h"

#define LIST_WIDTH 400
#define MAX_LIST_HEIGHT 300
#define TITLE_LINES 2

static GtkWidget *
add_row (GtkListBox *list, GtkWidget *icon, const char *title, const char *subtitle)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);
  g_autofree char *name = g_strconcat (title, ", ", subtitle, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle",
                                 subtitle_markup, "title-lines", TITLE_LINES, NULL);

  hv_keep_room_for_ellipses (row);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), icon);
  hv_widget_set_accessible_name (row, name);
  gtk_list_box_append (list, row);
  return row;
}

static void
add_study (GtkListBox *list, const HvStudy *study)
{
  g_autofree char *title = hv_account_title (study);
  g_autofree char *status = hv_progress_describe_at_rest (study);
  g_autofree char *subtitle =
      g_strconcat (_ (hv_study_kind_name (hv_study_get_kind (study)).label), " · ", status, NULL);

  add_row (list, gtk_image_new_from_icon_name ("halden-studies-symbolic"), title, subtitle);
}

static void
add_odds (GtkListBox *list, const HvOddsDocument *document)
{
  g_autofree char *title = hv_odds_title (document);

  add_row (list, gtk_image_new_from_icon_name ("halden-dice-symbolic"), title, _ ("Dice battle"));
}

static void
add_scenario (GtkListBox *list, const HvWorkPiece *piece)
{
  static const struct
  {
    const char *icon, *label;
  } looks[HV_PIECE_KIND_COUNT] = {
    [HV_PIECE_A] = { "halden-battlefield-symbolic", N_ ("Scenario with unsaved changes") },
    [HV_PIECE_EDITS] = { "halden-parameters-symbolic", N_ ("Edits not yet applied") },
    [HV_PIECE_B] = { "halden-compare-symbolic", N_ ("Scenario B") },
  };

  add_row (list, gtk_image_new_from_icon_name (looks[piece->kind].icon),
           hv_shipped_translate (hv_scenario_get_name (piece->content)),
           _ (looks[piece->kind].label));
}

static void
add_faults (GtkListBox *list, const GPtrArray *faults)
{
  g_autofree char *aside = hv_folder_dup_aside_path ();
  g_autofree char *place = g_filename_display_name (aside);
  g_autofree char *title = g_strdup_printf (
      ngettext ("%u file cannot be read", "%u files cannot be read", faults->len), faults->len);
  g_autofree char *subtitle = g_strdup_printf (_ ("Damaged files will be moved to %s"), place);
  g_autoptr (GString) details = g_string_new (NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name ("halden-critical-symbolic");
  GtkWidget *row = add_row (list, icon, title, subtitle);

  for (guint i = 0; i < faults->len; i++)
    g_string_append_printf (details, "%s%.*s", i > 0 ? "\n" : "",
                            (int) strcspn (faults->pdata[i], "\n"), (char *) faults->pdata[i]);
  gtk_widget_set_tooltip_text (row, details->str);
  gtk_widget_add_css_class (icon, "warning");
}

GtkWidget *
hv_offer_list_new (const GPtrArray *pieces, const GPtrArray *faults)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "valign", GTK_ALIGN_START, "margin-start", 3, "margin-end", 3,
                                   "margin-top", 3, "margin-bottom", 3, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  hv_widget_set_accessible_name (list, _ ("Unsaved work"));
  if (faults->len > 0)
    add_faults (list, faults);
  for (guint i = 0; i < pieces->len; i++)
    {
      const HvWorkPiece *piece = pieces->pdata[i];

      if (piece->kind == HV_PIECE_STUDY)
        add_study (list, piece->content);
      else if (piece->kind == HV_PIECE_ODDS)
        add_odds (list, piece->content);
      else
        add_scenario (list, piece);
    }

  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "propagate-natural-height",
                       TRUE, "max-content-height", MAX_LIST_HEIGHT, "width-request",
                       hv_scale_with_text (LIST_WIDTH), NULL);
}
