#include "app/plan/toolbox.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"

#define HV_TYPE_TOOLBOX (hv_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (HvToolbox, hv_toolbox, HV, TOOLBOX, GtkBox)

struct _HvToolbox
{
  GtkBox parent_instance;

  HvMapEditor *editor;
  GtkWidget *canvas;
  GtkToggleButton *buttons[HV_TOOL_COUNT];
};

G_DEFINE_FINAL_TYPE (HvToolbox, hv_toolbox, GTK_TYPE_BOX)

static const char keys[HV_TOOL_COUNT] = {
  [HV_TOOL_DEPLOY] = 'd', [HV_TOOL_WAYPOINT] = 'y', [HV_TOOL_SELECT] = 's',
  [HV_TOOL_RAISE] = 'h',  [HV_TOOL_LOWER] = 'g',    [HV_TOOL_RIVER] = 'v',
  [HV_TOOL_ROAD] = 'r',   [HV_TOOL_TRACK] = 't',    [HV_TOOL_BRIDGE] = 'c',
  [HV_TOOL_FORD] = 'o',   [HV_TOOL_WOOD] = 'w',     [HV_TOOL_BUILDING] = 'b',
  [HV_TOOL_FIELD] = 'f',  [HV_TOOL_PLACE] = 'p',    [HV_TOOL_FORT] = 'k',
  [HV_TOOL_ENTRY] = 'i',
};

int
hv_toolbox_find_key (guint key)
{
  for (int tool = 0; tool < HV_TOOL_COUNT; tool++)
    if (key == (guint) keys[tool])
      return tool;
  return HV_NONE;
}

static void
show_tool (HvToolbox *self)
{
  for (HvTool tool = 0; tool < HV_TOOL_COUNT; tool++)
    gtk_toggle_button_set_active (self->buttons[tool],
                                  tool == hv_map_editor_get_grip (self->editor)->tool);
}

static void
on_clicked (HvToolbox *self, GtkToggleButton *button)
{
  for (HvTool tool = 0; tool < HV_TOOL_COUNT; tool++)
    if (self->buttons[tool] == button)
      hv_map_editor_set_tool (self->editor, tool);
  gtk_widget_grab_focus (self->canvas);
}

static GtkWidget *
new_button (HvTool tool)
{
  const char *name = _ (hv_tool_names[tool].label);
  g_autofree char *icon = g_strdup_printf ("halden-tool-%s-symbolic", hv_tool_names[tool].key);
  /* Translators: a tool and its key, such as "Road (R)". */
  g_autofree char *tooltip =
      g_strdup_printf (C_ ("tool", "%s (%c)"), name, g_ascii_toupper (keys[tool]));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                                    "tooltip-text", tooltip, NULL);

  gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name (icon));
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                                   PANGO_ELLIPSIZE_END, NULL));
  hv_widget_set_accessible_name (button, name);
  return button;
}

GtkWidget *
hv_toolbox_new (HvMapEditor *editor, GtkWidget *canvas)
{
  HvToolbox *self = g_object_new (HV_TYPE_TOOLBOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->editor = g_object_ref (editor);
  self->canvas = canvas;
  for (HvTool tool = 0; tool < HV_TOOL_COUNT; tool++)
    {
      self->buttons[tool] = GTK_TOGGLE_BUTTON (new_button (tool));
      if (tool == HV_TOOL_SELECT || tool == HV_TOOL_ROAD || tool == HV_TOOL_WOOD)
        gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons[tool]));
      hv_watch (self->buttons[tool], "clicked", on_clicked, self);
    }
  hv_watch (editor, "changed", show_tool, self);
  show_tool (self);
  return GTK_WIDGET (self);
}

static void
hv_toolbox_finalize (GObject *object)
{
  g_clear_object (&HV_TOOLBOX (object)->editor);
  G_OBJECT_CLASS (hv_toolbox_parent_class)->finalize (object);
}

static void
hv_toolbox_class_init (HvToolboxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_toolbox_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "toolbox");
}

static void
hv_toolbox_init (G_GNUC_UNUSED HvToolbox *self)
{
}
