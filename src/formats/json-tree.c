#include "config.h"

#include "formats/json-tree.h"

#include "formats/input.h"
#include "formats/json-tidy.h"
#include "formats/words.h"

#include <json-glib/json-glib.h>
#include <string.h>

static void convert (HvJson *value, JsonNode *node, const HvJsonMark **next_mark);

static HvJson *
add_item (HvJson *parent)
{
  HvJson *item = &parent->items[parent->count++];

  item->parent = parent;
  item->faults = parent->faults;
  return item;
}

static void
refuse_repeat (HvJson *repeat, const HvJson *first)
{
  g_autofree char *path = hv_json_path (repeat);

  hv_faults_add_repeat (repeat->faults, repeat->line, path, first->line);
  repeat->is_taken = repeat->is_refused = TRUE;
}

static void
convert_object (HvJson *value, JsonObject *object, const HvJsonMark **next_mark)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) names = json_object_get_members (object);

  value->kind = HV_JSON_OBJECT;
  value->items = g_new0 (HvJson, json_object_get_size (object));
  for (const GList *name = names; name != NULL; name = name->next)
    {
      HvJson *member = add_item (value);

      member->name = g_strdup (strchr (name->data, ':') + 1);
      member->folded_name = hv_word_fold (member->name);
      convert (member, json_object_get_member (object, name->data), next_mark);

      const HvJson *first = g_hash_table_lookup (seen, member->folded_name);

      if (first != NULL)
        refuse_repeat (member, first);
      else
        g_hash_table_insert (seen, member->folded_name, member);
    }
}

static void
convert_list (HvJson *value, JsonArray *array, const HvJsonMark **next_mark)
{
  value->kind = HV_JSON_LIST;
  value->items = g_new0 (HvJson, json_array_get_length (array));
  for (guint i = 0; i < json_array_get_length (array); i++)
    convert (add_item (value), json_array_get_element (array, i), next_mark);
}

static void
convert_scalar (HvJson *value, JsonNode *node, const HvJsonMark *mark)
{
  if (mark->number != NULL)
    {
      value->kind = HV_JSON_NUMBER;
      value->text = g_strndup (mark->number, mark->number_length);
    }
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    {
      value->kind = HV_JSON_STRING;
      value->text = json_node_dup_string (node);
    }
  else
    {
      value->kind = HV_JSON_LITERAL;
      value->text = json_to_string (node, FALSE);
    }
}

static void
convert (HvJson *value, JsonNode *node, const HvJsonMark **next_mark)
{
  const HvJsonMark *mark = (*next_mark)++;

  value->line = mark->line;
  if (JSON_NODE_HOLDS_OBJECT (node))
    convert_object (value, json_node_get_object (node), next_mark);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    convert_list (value, json_node_get_array (node), next_mark);
  else
    convert_scalar (value, node, mark);
}

HvJson *
hv_json_parse_text (const char *text, int first_line, HvFaults *faults)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (HvJsonMark));
  g_autofree char *strict = hv_json_tidy (text, first_line, marks, faults);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;

  if (strict == NULL)
    return NULL;
  if (!json_parser_load_from_data (parser, strict, -1, &error))
    {
      hv_faults_add (faults, HV_NO_LINE, "%s", error->message);
      return NULL;
    }

  HvJson *root = g_new0 (HvJson, 1);
  const HvJsonMark *next_mark = &g_array_index (marks, HvJsonMark, 0);

  root->faults = faults;
  convert (root, json_parser_get_root (parser), &next_mark);
  return root;
}

HvJson *
hv_json_parse (GBytes *bytes, HvFaults *faults)
{
  g_autofree char *text = hv_input_decode (bytes, faults);

  return text != NULL ? hv_json_parse_text (text, 1, faults) : NULL;
}

void
hv_json_adopt (HvJson *root, HvJson *other)
{
  if (other == NULL)
    return;

  guint had = root->count;

  root->items = g_renew (HvJson, root->items, had + other->count);
  for (guint i = 0; i < other->count; i++)
    root->items[root->count++] = other->items[i];
  for (HvJson *member = root->items; member < root->items + root->count; member++)
    {
      member->parent = root;
      for (guint i = 0; i < member->count; i++)
        member->items[i].parent = member;
    }
  for (guint added = had; added < root->count; added++)
    for (guint i = 0; i < had; i++)
      if (g_str_equal (root->items[i].folded_name, root->items[added].folded_name))
        refuse_repeat (&root->items[added], &root->items[i]);
  other->count = 0;
  hv_json_free (other);
}

static void
clear (HvJson *value)
{
  for (guint i = 0; i < value->count; i++)
    clear (&value->items[i]);
  g_clear_pointer (&value->names_asked, g_ptr_array_unref);
  g_free (value->items);
  g_free (value->name);
  g_free (value->folded_name);
  g_free (value->text);
}

void
hv_json_free (HvJson *root)
{
  clear (root);
  g_free (root);
}

char *
hv_json_path (const HvJson *value)
{
  if (value->parent == NULL)
    return g_strdup ("");

  g_autofree char *above = hv_json_path (value->parent);

  if (value->name == NULL)
    return g_strdup_printf ("%s[%d]", above, (int) (value - value->parent->items));

  g_autofree char *name = hv_word_excerpt (value->name);

  return g_strconcat (above, value->parent->parent != NULL ? "." : "", g_strstrip (name), NULL);
}
