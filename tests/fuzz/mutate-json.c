#include "fuzz/mutate-json.h"

#include "formats/json-tree.h"
#include "fuzz/targets.h"

#include <string.h>

/* The limits of our formats and of machine integers. Each is also tried with its neighbours. */
static const double edges[] = {
  0,    0,    1,      2,     4,     6,     10,    12,   16,  20,  24,     32,           48,
  60,   100,  129,    200,   256,   300,   360,   500,  600, 900, 1000,   1024,         2000,
  1e4,  5e4,  1e5,    1e6,   32768, 65536, 0.001, 0.05, 0.5, 1e9, 0x1p31, 0x1p31 / 1e3, 0x1p32,
  1e15, 1e18, 0x1p63, 1e308,
};

static const char *const oddities[] = {
  "null",
  "true",
  "false",
  "[]",
  "{}",
  "[[]]",
  "[null]",
  "\"\"",
  "\" \"",
  "\"%s%n\"",
  "\"<b>&amp;\"",
  "\"=1+1\"",
  "\"a\\nb\\u001b\\t\"",
  "\"\\u0000\"",
  "\"\\ud800\"",
  "\"\\uffff\"",
  "\"İß漢字😀\"",
  "\"1,250\"",
  "\"1,5\"",
};

static const guint repeats[] = { 2, 2, 2, 3, 5, 12, 24, 48, 128, 256 };

typedef struct
{
  GString *text;
  const HvJson *chosen;
  guint copies;           /* of the chosen value */
  const char *new_name;   /* or NULL */
  char *new_text;         /* JSON in its place, or NULL */
  const HvJson *newcomer; /* or another value in its place */
} Change;

static void
append_quoted (GString *text, const char *string)
{
  g_string_append_c (text, '"');
  for (; *string != '\0'; string++)
    if ((guchar) *string < ' ' || *string == '"' || *string == '\\')
      g_string_append_printf (text, "\\u%04x", (guint) *string);
    else
      g_string_append_c (text, *string);
  g_string_append_c (text, '"');
}

static void put_value (Change *change, const HvJson *value);

static void
put_name (GString *text, const char *name, guint copy)
{
  if (!strchr ("{[", text->str[text->len - 1]))
    g_string_append_c (text, ',');
  if (name == NULL)
    return;

  g_autofree char *numbered = copy > 0 ? g_strdup_printf ("%s%u", name, copy) : NULL;

  append_quoted (text, copy > 0 ? numbered : name);
  g_string_append_c (text, ':');
}

static void
put_chosen (Change *change)
{
  const HvJson *chosen = g_steal_pointer (&change->chosen);

  for (guint copy = 0; copy < change->copies; copy++)
    {
      put_name (change->text, change->new_name != NULL ? change->new_name : chosen->name, copy);
      if (change->new_text != NULL)
        g_string_append (change->text, change->new_text);
      else
        put_value (change, change->newcomer != NULL ? change->newcomer : chosen);
    }
}

static void
put_value (Change *change, const HvJson *value)
{
  if (value->kind == HV_JSON_STRING)
    append_quoted (change->text, value->text);
  else if (value->text != NULL)
    g_string_append (change->text, value->text);
  else
    {
      g_string_append_c (change->text, value->kind == HV_JSON_LIST ? '[' : '{');
      for (const HvJson *item = value->items; item != NULL && item < value->items + value->count;
           item++)
        if (item == change->chosen)
          put_chosen (change);
        else
          {
            put_name (change->text, item->name, 0);
            put_value (change, item);
          }
      g_string_append_c (change->text, value->kind == HV_JSON_LIST ? ']' : '}');
    }
}

/* Choosing at each level gives a study's few settings as much attention as its long map. */
static const HvJson *
draw_within (const HvJson *value, GRand *rand)
{
  do
    value = &value->items[draw_below (rand, value->count)];
  while (value->count > 0 && !one_in (rand, 6));
  return value;
}

/* What stands in the same place within another item of the nearest list or object. */
static const HvJson *
draw_cousin (const HvJson *value, GRand *rand)
{
  const HvJson *parent = value->parent;

  if (parent->parent == NULL || one_in (rand, 2))
    return &parent->items[draw_below (rand, parent->count)];

  const HvJson *aunt = draw_cousin (parent, rand);

  return aunt->count > 0 ? &aunt->items[(guint) (value - parent->items) % aunt->count] : aunt;
}

static char *
draw_number (double was, GRand *rand)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  const double edge = DRAW_FROM (rand, edges);
  const double options[] = {
    edge,
    edge,
    edge - 1,
    edge + 1,
    -edge,
    was + 1,
    was - 1,
    was * 2,
    was / 2,
    was + 0.01,
    was + g_rand_int_range (rand, -30, 30),
    draw_below (rand, 10),
  };

  return g_strdup (g_ascii_formatd (text, sizeof text, "%.12g", DRAW_FROM (rand, options)));
}

/* Limits count bytes or characters, and a cut between the two spoils a character. */
static char *
draw_long_text (GRand *rand)
{
  static const char *const letters[] = { "x", "é", "漢", "😀" };
  static const guint lengths[] = { 15, 21, 31, 32, 63, 64, 127, 200, 201, 1000 };
  GString *text = g_string_new (one_in (rand, 2) ? "\"" : "\"a");
  const char *letter = DRAW_FROM (rand, letters);

  for (guint left = DRAW_FROM (rand, lengths); left > 0; left--)
    g_string_append (text, letter);
  return g_string_free (g_string_append_c (text, '"'), FALSE);
}

static void
draw_change (Change *change, const HvJson *root, GRand *rand)
{
  const HvJson *chosen = change->chosen;

  if (chosen->kind == HV_JSON_NUMBER && !one_in (rand, 4))
    change->new_text = draw_number (g_ascii_strtod (chosen->text, NULL), rand);
  else if (chosen->kind == HV_JSON_STRING && one_in (rand, 5))
    change->new_text = draw_long_text (rand);
  else if (one_in (rand, 4))
    change->copies = 0;
  else if (one_in (rand, 4))
    change->copies = DRAW_FROM (rand, repeats);
  else if (one_in (rand, 3))
    change->new_text = g_strdup (DRAW_FROM (rand, oddities));
  else if (chosen->name != NULL && one_in (rand, 5))
    change->new_name = draw_cousin (chosen, rand)->name;
  else
    change->newcomer = one_in (rand, 4) ? draw_within (root, rand) : draw_cousin (chosen, rand);
}

GBytes *
mutate_json (GBytes *input, GRand *rand)
{
  g_autoptr (HvFaults) faults = hv_faults_new ("");
  g_autoptr (HvJson) root = hv_json_parse (input, faults);

  if (root == NULL || root->count == 0)
    return NULL;

  Change change = { .text = g_string_new (NULL), .chosen = draw_within (root, rand), .copies = 1 };

  draw_change (&change, root, rand);
  put_value (&change, root);
  g_free (change.new_text);
  return g_string_free_to_bytes (change.text);
}
