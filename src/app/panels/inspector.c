/* The selected unit or a chosen place, and the lists to choose another from. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/twin/stand-in.h"
#include "app/widgets/helpers.h"
#include "app/widgets/sheet-view.h"
#include "app/widgets/unit-chooser.h"
#include "briefing/briefing.h"
#include "briefing/landmarks.h"

#define HV_TYPE_INSPECTOR_PANEL (hv_inspector_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvInspectorPanel, hv_inspector_panel, HV, INSPECTOR_PANEL, AdwBin)

struct _HvInspectorPanel
{
  AdwBin parent_instance;

  HvSession *session;
  HvSheetView *view;
  GtkWidget *scroller;

  GtkBox *box;
  GtkMenuButton *chooser, *places;
  GtkLabel *name, *hint;
  GtkWidget *follow;
};

G_DEFINE_FINAL_TYPE (HvInspectorPanel, hv_inspector_panel, ADW_TYPE_BIN)

/* A side is not told whether a unit that it cannot see is alive, or has even entered. */
static const char *
explain_absence (const HvOutlook *outlook, int32_t slot)
{
  if (slot == HV_NONE && hv_landmarks_exist (outlook))
    return _ ("Click a unit or a place on the battlefield, or choose one above.");
  if (slot == HV_NONE)
    return _ ("Click a unit on the battlefield, or choose one above, to see what it is doing and "
              "why.");
  if (outlook->viewer == HV_NONE)
    return _ ("The selected unit is not on the field at this moment.");
  return _ ("The selected unit is not in this side’s sight.");
}

/* A squad or aircraft leaves nothing to inspect, but its own side knows what became of it. */
static char *
describe_loss (const HvOutlook *outlook, int32_t slot)
{
  const HvUnit *unit =
      slot != HV_NONE && slot < outlook->world->unit_count ? &outlook->world->units[slot] : NULL;
  HvFigure time;

  if (unit == NULL || unit->life != HV_DESTROYED || !hv_outlook_knows (outlook, unit->side))
    return NULL;

  g_autofree char *name = hv_outlook_name_unit (outlook, slot);
  hv_figure_set_time (&time, unit->destroyed_at);
  /* Translators: a unit's name, and minutes:seconds. */
  return g_strdup_printf (_ ("%s was destroyed at %s."), name, time.text);
}

/* `name` is NULL if there is nothing to inspect. */
static void
show (HvInspectorPanel *self, const char *name, int side, const HvSheet *sheet, const char *hint)
{
  if (name != NULL && !g_str_equal (gtk_label_get_text (self->name), name))
    hv_widget_set_accessible_name (self->scroller, name);
  hv_label_show (self->name, name != NULL ? name : _ ("Choose a Unit"));
  for (int each = 0; each < HV_SIDE_COUNT; each++)
    hv_widget_set_css_class (self->name, hv_side_names[each].key, each == side);
  hv_label_show (self->hint, sheet->len == 0 ? hint : NULL);
  gtk_widget_set_visible (self->scroller, sheet->len > 0);
  hv_sheet_view_show (self->view, sheet);
}

static void
show_unit (HvInspectorPanel *self, const HvOutlook *outlook, int32_t slot)
{
  gboolean is_seen = hv_outlook_sees (outlook, slot);
  g_autoptr (HvSheet) sheet = hv_brief_unit (outlook, slot);
  g_autofree char *name = is_seen ? hv_outlook_name_unit (outlook, slot) : NULL;
  g_autofree char *loss = describe_loss (outlook, slot);

  show (self, name, is_seen ? outlook->world->units[slot].side : HV_NONE, sheet,
        loss != NULL ? loss : explain_absence (outlook, slot));
}

static void
show_place (HvInspectorPanel *self, const HvOutlook *outlook, const HvLandmark *place)
{
  g_autoptr (HvSheet) sheet = hv_brief_ground (outlook, place->at);

  show (self, place->title, HV_NONE, sheet, _ ("Nothing is known to stand here at this moment."));
}

static void
refresh (HvInspectorPanel *self)
{
  int32_t slot = hv_session_get_selected (self->session);
  const HvLandmark *place = hv_session_get_place (self->session);
  HvOutlook outlook;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || !hv_session_get_outlook (self->session, &outlook))
    return;

  if (place != NULL)
    show_place (self, &outlook, place);
  else
    show_unit (self, &outlook, slot);
  gtk_widget_set_sensitive (self->follow, slot != HV_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->places), hv_landmarks_exist (&outlook));
}

static void
choose_place (GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *place)
{
  const char *title;
  HvPoint at;

  g_variant_get (place, "(&sii)", &title, &at.x, &at.y);
  hv_session_select_place (HV_INSPECTOR_PANEL (widget)->session, title, at);
}

static void
append_landmarks (GMenu *menu, const HvOutlook *outlook, HvLandmarkKind kind)
{
  g_autoptr (GArray) landmarks = hv_landmarks_list (outlook, kind);
  g_autoptr (GMenu) submenu = g_menu_new ();

  for (guint i = 0; i < landmarks->len; i++)
    {
      const HvLandmark *landmark = &g_array_index (landmarks, HvLandmark, i);
      g_autoptr (GString) label = g_string_new (landmark->title);

      /* In a menu, a lone underscore marks a mnemonic. */
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

      g_menu_item_set_action_and_target (item, "inspector.show-place", "(sii)", landmark->title,
                                         landmark->at.x, landmark->at.y);
      g_menu_append_item (submenu, item);
    }
  if (landmarks->len > 0)
    g_menu_append_submenu (menu, hv_landmark_kind_title (kind), G_MENU_MODEL (submenu));
}

/* Forts and craters come and go, so the menu is made each time that it opens. */
static void
list_places (GtkMenuButton *button, gpointer user_data)
{
  HvInspectorPanel *self = user_data;
  g_autoptr (GMenu) menu = g_menu_new ();
  HvOutlook outlook;

  if (hv_session_get_outlook (self->session, &outlook))
    for (int kind = 0; kind < HV_LANDMARK_KIND_COUNT; kind++)
      append_landmarks (menu, &outlook, kind);
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("Nothing to Show Yet"), "inspector.nothing");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
new_inspector (HvSession *session, HvViewpoint *viewpoint)
{
  HvInspectorPanel *self = g_object_new (HV_TYPE_INSPECTOR_PANEL, NULL);

  self->session = g_object_ref (session);
  gtk_menu_button_set_popover (self->chooser, hv_unit_chooser_new (self->session));
  gtk_menu_button_set_create_popup_func (self->places, list_places, self, NULL);
  g_object_bind_property (viewpoint, "following", self->follow, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  hv_watch (self->session, "changed", refresh, self);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

GtkWidget *
hv_inspector_panel_new (HvWorkbench *workbench)
{
  return hv_stand_in_new (workbench, new_inspector);
}

static gboolean
hv_inspector_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_INSPECTOR_PANEL (widget)->chooser));
}

static void
hv_inspector_panel_finalize (GObject *object)
{
  g_clear_object (&HV_INSPECTOR_PANEL (object)->session);
  G_OBJECT_CLASS (hv_inspector_panel_parent_class)->finalize (object);
}

static void
hv_inspector_panel_class_init (HvInspectorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_inspector_panel_finalize;
  widget_class->grab_focus = hv_inspector_panel_grab_focus;
  gtk_widget_class_install_action (widget_class, "inspector.show-place", "(sii)", choose_place);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/panels/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, box);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, chooser);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, places);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, name);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, HvInspectorPanel, follow);
}

static void
hv_inspector_panel_init (HvInspectorPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->view = hv_sheet_view_new ();
  self->scroller = hv_sheet_scroller_new (self->view, _ ("The selected unit"));
  gtk_box_append (self->box, self->scroller);
}
