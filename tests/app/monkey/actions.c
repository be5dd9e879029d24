/* The actions of the application, its windows and their widgets. */
#define _GNU_SOURCE
#include <dlfcn.h>

#include "monkey.h"

#define ODD_PERCENT 12

/* GTK cannot be asked whether a widget's action is enabled, so this stands before its setter. */
void
gtk_widget_action_set_enabled (GtkWidget *widget, const char *action_name, gboolean enabled)
{
  static void (*set_enabled) (GtkWidget *, const char *, gboolean);

  if (set_enabled == NULL)
    set_enabled = dlsym (RTLD_NEXT, "gtk_widget_action_set_enabled");
  g_object_set_data (G_OBJECT (widget), action_name, GINT_TO_POINTER (!enabled));
  set_enabled (widget, action_name, enabled);
}

static gboolean
is_disabled (GtkWidget *widget, const char *action)
{
  return g_object_get_data (G_OBJECT (widget), action) != NULL;
}

static void
learn_target (Monkey *self, const char *action, GVariant *target)
{
  if (action == NULL || target == NULL)
    return;
  if (!g_hash_table_contains (self->targets, action))
    g_hash_table_insert (self->targets, g_strdup (action),
                         g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref));

  GPtrArray *known = g_hash_table_lookup (self->targets, action);

  if (!g_ptr_array_find_with_equal_func (known, target, g_variant_equal, NULL))
    g_ptr_array_add (known, g_variant_ref (target));
}

/* A menu's items are widgets, even while it is closed. */
static void
learn_targets (Monkey *self, GtkWidget *widget)
{
  if (GTK_IS_ACTIONABLE (widget))
    learn_target (self, gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)),
                  gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    learn_targets (self, child);
}

static void
learn_menu (Monkey *self, GMenuModel *menu)
{
  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autofree char *action = NULL;
      g_autoptr (GVariant) target = g_menu_model_get_item_attribute_value (menu, i, "target", NULL);
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);

      g_menu_model_get_item_attribute (menu, i, "action", "s", &action);
      learn_target (self, action, target);
      learn_menu (self, section);
      learn_menu (self, submenu);
    }
}

static void
learn_menus (Monkey *self, GtkWidget *widget)
{
  if (GTK_IS_POPOVER_MENU (widget))
    learn_menu (self, gtk_popover_menu_get_menu_model (GTK_POPOVER_MENU (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    learn_menus (self, child);
}

static GVariant *
invent (Monkey *self, const GVariantType *type, gboolean is_odd)
{
  static const char *const words[] = { "", "nonsense", "<b>&%s", "𠮷", "default", "center" };
  static const int usual[] = { -1, 0, 1, 1, 2, 4, 16 };
  static const int odd[] = { G_MININT32, -300, 99, 5000, G_MAXINT32 };
  int number = is_odd ? MONKEY_PICK (self, odd) : MONKEY_PICK (self, usual);
  GVariantBuilder tuple;

  switch (*g_variant_type_peek_string (type))
    {
    case 's':
      return g_variant_new_string (MONKEY_PICK (self, words));
    case 'i':
      return g_variant_new_int32 (number);
    case 'u':
      return g_variant_new_uint32 ((guint32) number);
    case 'b':
      return g_variant_new_boolean (number > 0);
    case 'd':
      return g_variant_new_double (number);
    case '(':
      g_variant_builder_init (&tuple, type);
      for (type = g_variant_type_first (type); type != NULL; type = g_variant_type_next (type))
        g_variant_builder_add_value (&tuple, invent (self, type, is_odd));
      return g_variant_builder_end (&tuple);
    default:
      g_error ("The monkey cannot make up a %s", g_variant_type_dup_string (type));
    }
}

void
monkey_activate (Monkey *self, GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GVariant) kept = parameter != NULL ? g_variant_ref_sink (parameter) : NULL;
  g_autofree char *detailed = g_action_print_detailed_name (name, kept);

  monkey_say (self, "activate %s on %s", detailed, G_OBJECT_TYPE_NAME (widget));
  gtk_widget_activate_action_variant (widget, name, kept);
}

static void
use_one (Monkey *self, GArray *options)
{
  const Option *option = monkey_choose (self, "action", options);
  GVariant *parameter = NULL;

  if (option == NULL)
    return;
  if (option->detail != NULL)
    {
      learn_targets (self, option->widget);
      learn_menus (self, option->widget);

      GPtrArray *known = g_hash_table_lookup (self->targets, option->name);
      gboolean is_odd = monkey_chance (self, ODD_PERCENT);

      parameter = known != NULL && !is_odd ? known->pdata[monkey_below (self, known->len)]
                                           : invent (self, option->detail, is_odd);
    }
  monkey_activate (self, option->widget, option->name, parameter);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
offer_group (Monkey *self, GArray *options, GtkWidget *window, const char *prefix, gpointer group)
{
  g_auto (GStrv) names = g_action_group_list_actions (group);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *full = g_strconcat (prefix, *name, NULL);

      monkey_count (self, "action", full, 0);
      if (g_action_group_get_action_enabled (group, *name))
        monkey_offer (options, window, full,
                      g_action_group_get_action_parameter_type (group, *name));
    }
}

void
monkey_use_window_action (Monkey *self, GtkWidget *window)
{
  g_autoptr (GArray) options = monkey_options_new ();

  offer_group (self, options, window, "app.", self->application);
  offer_group (self, options, window, "win.", window);
  use_one (self, options);
}

/* Without a widget, it offers even those that are disabled. */
static void
offer_class (GArray *options, GtkWidgetClass *widget_class, GtkWidget *widget)
{
  const GVariantType *type;
  const char *name, *property;
  GType owner;

  for (guint i = 0;
       gtk_widget_class_query_action (widget_class, i, &owner, &name, &type, &property); i++)
    if (monkey_is_ours (owner) && (widget == NULL || !is_disabled (widget, name)))
      monkey_offer (options, widget, name, type);
}

void
monkey_use_widget_action (Monkey *self, GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = monkey_list_widgets (root);
  g_autoptr (GArray) options = monkey_options_new ();

  for (guint i = 0; i < widgets->len; i++)
    offer_class (options, GTK_WIDGET_GET_CLASS (widgets->pdata[i]), widgets->pdata[i]);
  if (options->len > 0)
    use_one (self, options);
  else
    monkey_use_control (self, root);
}

/* So that the tally also has those of widgets that were never on screen. */
void
monkey_count_widget_actions (Monkey *self, GType ancestor)
{
  g_autofree GType *types = g_type_children (ancestor, NULL);
  g_autoptr (GArray) options = monkey_options_new ();

  if (g_type_class_peek (ancestor) != NULL)
    offer_class (options, g_type_class_peek (ancestor), NULL);
  for (guint i = 0; i < options->len; i++)
    monkey_count (self, "action", g_array_index (options, Option, i).name, 0);
  for (GType *type = types; *type != 0; type++)
    monkey_count_widget_actions (self, *type);
}
