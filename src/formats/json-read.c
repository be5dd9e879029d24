#include "config.h"

#include "formats/json-read.h"

#include "formats/values.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gboolean
is_readable (const HvJson *value)
{
  return value != NULL && !value->is_refused;
}

static gboolean
is_scalar (const HvJson *value)
{
  return value->kind == HV_JSON_STRING || value->kind == HV_JSON_NUMBER;
}

static char *
describe (const HvJson *value)
{
  if (value->kind == HV_JSON_OBJECT)
    return g_strdup (_ ("an object"));
  if (value->kind == HV_JSON_LIST)
    return g_strdup_printf (_ ("a list of %u"), value->count);

  g_autofree char *excerpt = hv_word_excerpt (value->text);

  return value->kind == HV_JSON_STRING ? g_strdup_printf (_ ("“%s”"), excerpt)
                                       : g_steal_pointer (&excerpt);
}

void
hv_json_refuse (HvJson *value, const char *wanted)
{
  if (!is_readable (value))
    return;

  g_autofree char *path = hv_json_path (value);
  g_autofree char *found = describe (value);

  hv_faults_add (value->faults, value->line, _ ("%s is %s; it must be %s"), path, found, wanted);
  value->is_refused = TRUE;
}

void
hv_json_complain (HvJson *value, const char *problem)
{
  if (!is_readable (value))
    return;

  g_autofree char *path = hv_json_path (value);

  hv_faults_add (value->faults, value->line, "%s: %s", path, problem);
}

static gboolean
expect_object (HvJson *value)
{
  if (is_readable (value) && value->kind != HV_JSON_OBJECT)
    hv_json_refuse (value, _ ("an object in { }"));
  return is_readable (value);
}

HvJson *
hv_json_optional (HvJson *object, const char *name)
{
  if (!expect_object (object))
    return NULL;

  g_autofree char *folded = hv_word_fold (name);

  if (object->names_asked == NULL)
    object->names_asked = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_ptr_array_add (object->names_asked, (gpointer) name);

  for (guint i = 0; i < object->count; i++)
    if (g_str_equal (object->items[i].folded_name, folded))
      {
        object->items[i].is_taken = TRUE;
        return &object->items[i];
      }
  return NULL;
}

HvJson *
hv_json_required (HvJson *object, const char *name)
{
  HvJson *member = hv_json_optional (object, name);

  if (member == NULL && is_readable (object))
    {
      g_autofree char *path = hv_json_path (object);

      hv_faults_add (object->faults, object->line, _ ("%s%s%s is missing"), path,
                     *path != '\0' ? "." : "", name);
    }
  return member;
}

static void
refuse_member (const HvJson *member)
{
  g_autofree char *path = hv_json_path (member);
  g_autofree char *name = hv_word_excerpt (member->name);
  const char *const *known = (const char *const *) member->parent->names_asked->pdata;

  hv_faults_add (member->faults, member->line, _ ("“%s” is not a known key; the nearest is %s"),
                 path, hv_word_nearest (name, known));
}

void
hv_json_refuse_unknown (HvJson *root)
{
  if (!is_readable (root))
    return;
  for (guint i = 0; i < root->count && !hv_faults_are_full (root->faults); i++)
    if (root->names_asked != NULL && !root->items[i].is_taken)
      refuse_member (&root->items[i]);
    else
      hv_json_refuse_unknown (&root->items[i]);
}

guint
hv_json_list (HvJson *value, guint min, guint max)
{
  if (!is_readable (value))
    return 0;
  if (value->kind == HV_JSON_LIST && value->count >= min && value->count <= max)
    return value->count;

  g_autofree char *wanted = min == max
                                ? g_strdup_printf (_ ("a list of %u in [ ]"), min)
                                : g_strdup_printf (_ ("a list of %u to %u in [ ]"), min, max);

  hv_json_refuse (value, wanted);
  return 0;
}

guint
hv_json_dictionary (HvJson *value, guint max)
{
  if (!expect_object (value))
    return 0;
  if (value->count <= max)
    return value->count;

  g_autofree char *problem =
      g_strdup_printf (_ ("it has %u members; the limit is %u"), value->count, max);

  hv_json_complain (value, problem);
  return 0;
}

const char *
hv_json_text (HvJson *value, gsize max_bytes)
{
  if (!is_readable (value))
    return NULL;
  if (is_scalar (value) && strlen (value->text) <= max_bytes)
    return value->text;

  g_autofree char *wanted = is_scalar (value)
                                ? g_strdup_printf (_ ("at most %u bytes long"), (guint) max_bytes)
                                : g_strdup (_ ("text in quotes"));

  hv_json_refuse (value, wanted);
  return NULL;
}

static void
refuse_for (HvJson *value, const GError *error)
{
  hv_faults_add (value->faults, value->line, "%s", error->message);
  value->is_refused = TRUE;
}

gboolean
hv_json_value (HvJson *value, const HvKeyInfo *limits, int32_t *result)
{
  g_autoptr (GError) error = NULL;

  if (!is_readable (value))
    return FALSE;
  if (!is_scalar (value))
    {
      g_autofree char *wanted = hv_value_describe_limits (limits);

      hv_json_refuse (value, wanted);
      return FALSE;
    }

  if (hv_value_parse_as (limits, "", value->text, result, NULL))
    return TRUE;

  /* Only a message needs the path, which costs more to work out than the value. */
  g_autofree char *path = hv_json_path (value);

  hv_value_parse_as (limits, path, value->text, result, &error);
  refuse_for (value, error);
  return FALSE;
}

gboolean
hv_json_whole (HvJson *value, int32_t min, int32_t max, int32_t *result)
{
  return hv_json_value (value, &(HvKeyInfo){ .min = min, .max = max, .step = 1 }, result);
}

gboolean
hv_json_choice (HvJson *value, const HvName *choices, int count, int32_t *result)
{
  return hv_json_value (value, &(HvKeyInfo){ .choices = choices, .max = count - 1, .step = 1 },
                        result);
}

static gboolean
says (const HvJson *value, const char *word)
{
  return value->text != NULL && hv_words_match (value->text, word);
}

gboolean
hv_json_boolean (HvJson *value, gboolean *result)
{
  if (is_readable (value) && !says (value, "true") && !says (value, "false"))
    hv_json_refuse (value, _ ("true or false"));
  if (is_readable (value))
    *result = says (value, "true");
  return is_readable (value);
}

gboolean
hv_json_double (HvJson *value, double min, double max, double *result)
{
  if (!is_readable (value))
    return FALSE;

  g_autoptr (GError) error = NULL;
  g_autofree char *path = hv_json_path (value), *wanted = hv_double_describe_limits (min, max);

  if (!is_scalar (value))
    hv_json_refuse (value, wanted);
  else if (!hv_double_parse_as (path, value->text, min, max, result, &error))
    refuse_for (value, error);
  return is_readable (value);
}

HvKey
hv_json_key (HvJson *value)
{
  const char *name = hv_json_text (value, HV_KEY_NAME_SIZE);
  g_autoptr (GError) error = NULL;
  HvKey key = HV_NONE;

  if (name != NULL && !hv_key_parse (name, &key, &error))
    hv_json_complain (value, error->message);
  return key;
}

gboolean
hv_json_check_format (HvJson *object, const char *format, int newest_version)
{
  HvJson *kind = hv_json_optional (object, "format");
  HvJson *version = hv_json_optional (object, "version");
  int32_t number = 1;

  if (!is_readable (object))
    return FALSE;
  if (kind != NULL && !(is_scalar (kind) && hv_words_match (kind->text, format)))
    {
      g_autofree char *found = describe (kind);

      hv_faults_add (kind->faults, kind->line,
                     _ ("this is the wrong kind of file: its format is %s, not “%s”; "
                        "choose another file"),
                     found, format);
      object->is_refused = TRUE;
      return FALSE;
    }
  if (hv_json_whole (version, 1, INT32_MAX, &number) && number > newest_version)
    {
      hv_faults_add (version->faults, version->line,
                     _ ("the format’s version is %d, and this Halden reads up to %d; open it with "
                        "a newer Halden"),
                     number, newest_version);
      object->is_refused = TRUE;
      return FALSE;
    }
  return TRUE;
}
