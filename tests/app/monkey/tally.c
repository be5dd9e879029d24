#include <stdio.h>

#include "monkey.h"

#define CANDIDATES 4

void
monkey_say (Monkey *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_printerr ("move %d, %.1f s: %s\n", self->move, g_timer_elapsed (self->age, NULL),
              g_strdelimit (text, "\n", ' '));
}

static int
look_up (Monkey *self, const char *group, const char *name)
{
  g_autofree char *key = g_strjoin ("\t", group, name, NULL);

  return GPOINTER_TO_INT (g_hash_table_lookup (self->tally, key));
}

void
monkey_count (Monkey *self, const char *group, const char *name, int times)
{
  g_hash_table_insert (self->tally, g_strjoin ("\t", group, name, NULL),
                       GINT_TO_POINTER (look_up (self, group, name) + times));
}

void
monkey_print_tally (Monkey *self)
{
  GHashTableIter iter;
  gpointer key, count;

  g_hash_table_iter_init (&iter, self->tally);
  while (g_hash_table_iter_next (&iter, &key, &count))
    printf ("%s\t%d\n", (char *) key, GPOINTER_TO_INT (count));
}

static void
option_clear (gpointer option)
{
  g_free (((Option *) option)->name);
}

GArray *
monkey_options_new (void)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (Option));

  g_array_set_clear_func (options, option_clear);
  return options;
}

void
monkey_offer (GArray *options, GtkWidget *widget, const char *name, gconstpointer detail)
{
  const Option option = { widget, g_strdelimit (g_strdup (name), "\t\n", ' '), detail };

  g_array_append_val (options, option);
}

const Option *
monkey_choose (Monkey *self, const char *group, GArray *options)
{
  const Option *best = NULL;

  for (int i = 0; i < CANDIDATES && options->len > 0; i++)
    {
      const Option *option = &g_array_index (options, Option, monkey_below (self, options->len));

      if (best == NULL || look_up (self, group, option->name) < look_up (self, group, best->name))
        best = option;
    }
  if (best != NULL)
    monkey_count (self, group, best->name, 1);
  return best;
}
