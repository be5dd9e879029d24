/* The controls on screen, each used as its kind is. */
#include "monkey.h"

typedef void (*Use) (Monkey *self, GtkWidget *widget);

static void
collect (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, widgets);
}

GPtrArray *
monkey_list_widgets (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  collect (root, widgets);
  return widgets;
}

char *
monkey_describe (GtkWidget *widget)
{
  GtkWidget *label = hv_test_find_type (widget, GTK_TYPE_LABEL), *owner = widget;
  const char *words = gtk_widget_get_tooltip_text (widget);

  if (label != NULL)
    words = gtk_label_get_text (GTK_LABEL (label));
  while (!monkey_is_ours (G_OBJECT_TYPE (owner)) && gtk_widget_get_parent (owner) != NULL)
    owner = gtk_widget_get_parent (owner);
  return g_strdup_printf ("%s “%s” in %s", G_OBJECT_TYPE_NAME (widget), words != NULL ? words : "",
                          gtk_widget_get_name (owner));
}

static void
click (Monkey *self, GtkWidget *button)
{
  const char *action = gtk_actionable_get_action_name (GTK_ACTIONABLE (button));

  if (action != NULL)
    monkey_count (self, "action", action, 1);
  if (GTK_IS_CHECK_BUTTON (button))
    gtk_widget_activate (button);
  else
    g_signal_emit_by_name (button, "clicked");
}

static void
activate (G_GNUC_UNUSED Monkey *self, GtkWidget *widget)
{
  gtk_widget_activate (widget);
}

static void
flip (G_GNUC_UNUSED Monkey *self, GtkWidget *widget)
{
  gtk_switch_set_active (GTK_SWITCH (widget), !gtk_switch_get_active (GTK_SWITCH (widget)));
}

/* HV_NONE if its model is empty. */
static int
pick_position (Monkey *self, GtkWidget *widget)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (widget, "model", &model, NULL);
  if (model == NULL || g_list_model_get_n_items (model) == 0)
    return HV_NONE;

  int position = monkey_below (self, g_list_model_get_n_items (model));

  monkey_say (self, "  item %d", position);
  return position;
}

static void
select_choice (Monkey *self, GtkWidget *widget)
{
  int position = pick_position (self, widget);

  if (position != HV_NONE)
    g_object_set (widget, "selected", position, NULL);
}

static void
use_list (Monkey *self, GtkWidget *list)
{
  int position = pick_position (self, list);

  if (position == HV_NONE)
    return;
  gtk_widget_activate_action (list, "list.select-item", "(ubb)", position, FALSE, FALSE);
  if (monkey_chance (self, 60))
    gtk_widget_activate_action (list, "list.activate-item", "u", position);
}

static const char *
pick_text (Monkey *self, gboolean is_number)
{
  static const char *const numbers[] = { "0", "1", "2", "3", "5", "8", "12", "40", "0.5", "300" };
  static const char *const others[] = {
    "",     "-1",   "1e99", "2,5",      "99999999999", "tanks",
    "rain", "1..3", "a/b_", "<b>&%s\"", "=1+𠮷",       "attacker.tanks=3",
  };
  const char *text = monkey_chance (self, is_number ? 90 : 30) ? MONKEY_PICK (self, numbers)
                                                               : MONKEY_PICK (self, others);

  monkey_say (self, "  text “%s”", text);
  return text;
}

static void
type_line (Monkey *self, GtkWidget *text)
{
  GtkWidget *parent = gtk_widget_get_parent (text);

  if (!gtk_editable_get_editable (GTK_EDITABLE (text)))
    return;
  if (GTK_IS_SPIN_BUTTON (parent) && monkey_chance (self, 60))
    {
      gtk_spin_button_spin (
          GTK_SPIN_BUTTON (parent),
          monkey_chance (self, 60) ? GTK_SPIN_PAGE_FORWARD : GTK_SPIN_PAGE_BACKWARD, 0);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (text), pick_text (self, GTK_IS_SPIN_BUTTON (parent)));
  if (gtk_widget_get_mapped (text) && monkey_chance (self, 50))
    g_signal_emit_by_name (text, "activate");
}

static void
type_paragraph (Monkey *self, GtkWidget *view)
{
  if (gtk_text_view_get_editable (GTK_TEXT_VIEW (view)))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)),
                              pick_text (self, FALSE), -1);
}

static void
slide (Monkey *self, GtkWidget *range)
{
  GtkAdjustment *adjustment = gtk_range_get_adjustment (GTK_RANGE (range));
  gboolean is_handled;

  g_signal_emit_by_name (range, "change-value", GTK_SCROLL_JUMP,
                         g_rand_double_range (self->rand, gtk_adjustment_get_lower (adjustment),
                                              gtk_adjustment_get_upper (adjustment)),
                         &is_handled);
}

static Use
find_use (GtkWidget *widget)
{
  /* By name, since some are private to GTK. */
  static const struct
  {
    const char *type;
    Use use;
  } kinds[] = {
    { "GtkButton", click },
    { "GtkCheckButton", click },
    { "GtkModelButton", click },
    { "GtkSwitch", flip },
    { "GtkDropDown", select_choice },
    { "AdwComboRow", select_choice },
    { "GtkExpander", activate },
    { "GtkListBoxRow", activate },
    { "GtkFlowBoxChild", activate },
    { "GtkListBase", use_list },
    { "GtkText", type_line },
    { "GtkTextView", type_paragraph },
    { "GtkRange", slide },
  };

  /* Its buttons answer only to the pointer. */
  if (GTK_IS_BUTTON (widget) && GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (widget)))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (kinds[i].type)))
      return kinds[i].use;
  return NULL;
}

static gboolean
count_down (G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, gpointer frames)
{
  --*(int *) frames;
  return G_SOURCE_CONTINUE;
}

gboolean
monkey_comes_into_sight (GtkWidget *widget)
{
  int frames = 2;
  guint tick = gtk_widget_add_tick_callback (widget, count_down, &frames, NULL);
  graphene_rect_t bounds, whole;

  HV_WAIT_UNTIL (frames <= 0 || !gtk_widget_get_mapped (widget));
  gtk_widget_remove_tick_callback (widget, tick);
  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));

  return gtk_widget_compute_bounds (widget, native, &bounds)
         && gtk_widget_compute_bounds (native, native, &whole)
         && graphene_rect_contains_rect (&whole, &bounds);
}

/* GTK 4.8 cannot place a popover whose button is off the screen, where nobody could click it. */
static gboolean
is_usable (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent))
    return monkey_comes_into_sight (widget);
  return gtk_widget_get_mapped (widget);
}

/* As under a real click, the control takes the focus first, and outlasts its handlers. */
static void
use (Monkey *self, GtkWidget *widget, const char *name)
{
  g_autoptr (GtkWidget) kept = g_object_ref (widget);

  monkey_say (self, "use %s", name);
  if (gtk_widget_get_focus_on_click (kept))
    gtk_widget_grab_focus (kept);
  if (is_usable (kept) && gtk_widget_is_sensitive (kept))
    find_use (kept) (self, kept);
}

void
monkey_press (Monkey *self, GtkWidget *button)
{
  g_autofree char *name = monkey_describe (button);

  use (self, button, name);
}

void
monkey_use_control (Monkey *self, GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = monkey_list_widgets (root);
  g_autoptr (GArray) options = monkey_options_new ();

  for (guint i = 0; i < widgets->len; i++)
    if (find_use (widgets->pdata[i]) != NULL)
      {
        g_autofree char *name = monkey_describe (widgets->pdata[i]);

        monkey_offer (options, widgets->pdata[i], name, NULL);
      }

  const Option *option = monkey_choose (self, "control", options);

  if (option != NULL)
    use (self, option->widget, option->name);
}
