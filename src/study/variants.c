#include "config.h"

#include "study/variants.h"

#include <glib/gi18n-lib.h>

HvVariant *
hv_variant_new (const char *name)
{
  HvVariant *self = g_new0 (HvVariant, 1);

  self->settings = g_array_new (FALSE, FALSE, sizeof (HvSetting));
  hv_variant_set_name (self, name);
  hv_variant_set_notes (self, "");
  return self;
}

HvVariant *
hv_variant_copy (const HvVariant *self)
{
  HvVariant *copy = hv_variant_new (self->name);

  hv_variant_set_notes (copy, self->notes);
  g_array_append_vals (copy->settings, self->settings->data, self->settings->len);
  return copy;
}

void
hv_variant_free (HvVariant *self)
{
  g_free (self->name);
  g_free (self->notes);
  g_array_unref (self->settings);
  g_free (self);
}

void
hv_variant_set_name (HvVariant *self, const char *name)
{
  GString *line = g_string_new (NULL);

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (!g_unichar_isspace (character) && !g_unichar_iscntrl (character))
        g_string_append_unichar (line, character);
      else if (line->len > 0 && line->str[line->len - 1] != ' ')
        g_string_append_c (line, ' ');
    }
  g_free (self->name);
  self->name = g_strchomp (g_string_free (line, FALSE));
}

void
hv_variant_set_notes (HvVariant *self, const char *notes)
{
  g_free (self->notes);
  self->notes = g_strdup (notes);
}

HvSetting *
hv_variant_find (const HvVariant *self, HvKey key)
{
  for (guint i = 0; i < self->settings->len; i++)
    if (g_array_index (self->settings, HvSetting, i).key == key)
      return &g_array_index (self->settings, HvSetting, i);
  return NULL;
}

void
hv_variant_set (HvVariant *self, HvKey key, int32_t value)
{
  HvSetting setting = { key, value }, *present = hv_variant_find (self, key);

  if (present != NULL)
    *present = setting;
  else
    g_array_append_val (self->settings, setting);
}

void
hv_variant_unset (HvVariant *self, HvKey key)
{
  const HvSetting *present = hv_variant_find (self, key);

  if (present != NULL)
    g_array_remove_index (self->settings,
                          (guint) (present - &g_array_index (self->settings, HvSetting, 0)));
}

HvScenario *
hv_variant_apply (const HvVariant *self, const HvScenario *baseline)
{
  HvParams params = *hv_scenario_get_params (baseline);

  for (guint i = 0; i < self->settings->len; i++)
    {
      const HvSetting *setting = &g_array_index (self->settings, HvSetting, i);

      hv_params_set (&params, setting->key, setting->value);
    }
  return hv_scenario_new (self->name, self->notes, &params, hv_scenario_get_map (baseline),
                          hv_scenario_get_units (baseline));
}

GPtrArray *
hv_variants_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) hv_variant_free);
}

GPtrArray *
hv_variants_new_example (const HvScenario *baseline)
{
  const HvSideParams *defender = &hv_scenario_get_params (baseline)->side[HV_DEFENDER];
  const struct
  {
    const char *name;
    HvSetting setting;
  } options[] = {
    { _ ("Two more tanks"), { HV_KEY (side[HV_DEFENDER].tanks), defender->tanks + 2 } },
    { _ ("Four more squads"), { HV_KEY (side[HV_DEFENDER].infantry), defender->infantry + 4 } },
    { _ ("Earlier reserves"), { HV_KEY (side[HV_DEFENDER].strategy), HV_DEFENCE_EARLY_RESERVE } },
  };
  GPtrArray *variants = hv_variants_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (hv_key_allows (options[i].setting.key, options[i].setting.value))
      {
        HvVariant *variant = hv_variant_new (options[i].name);

        g_array_append_val (variant->settings, options[i].setting);
        g_ptr_array_add (variants, variant);
      }
  return variants;
}

GArray *
hv_variants_list_keys (const GPtrArray *variants)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (HvKey));
  bool is_listed[HV_KEY_COUNT] = { false };

  for (guint i = 0; i < variants->len; i++)
    {
      const GArray *settings = ((const HvVariant *) variants->pdata[i])->settings;

      for (guint j = 0; j < settings->len; j++)
        {
          HvKey key = g_array_index (settings, HvSetting, j).key;

          if (!is_listed[key])
            g_array_append_val (keys, key);
          is_listed[key] = true;
        }
    }
  return keys;
}

char *
hv_variants_find_fault (const GPtrArray *variants, guint index)
{
  const HvVariant *variant = variants->pdata[index];

  if (index >= HV_MAX_VARIANTS)
    return g_strdup_printf (_ ("there are more than %d variants; rank them in groups"),
                            HV_MAX_VARIANTS);
  if (*variant->name == '\0')
    return g_strdup (_ ("a variant has no name; give it one"));
  if (g_utf8_strlen (variant->name, -1) > HV_MAX_VARIANT_NAME)
    return g_strdup_printf (_ ("a variant’s name is longer than %d characters; shorten it"),
                            HV_MAX_VARIANT_NAME);
  if (hv_variant_find (variant, HV_KEY (general.seed)) != NULL)
    return g_strdup (_ ("general.seed cannot be varied, since every variant uses the same seeds"));
  for (guint earlier = 0; earlier < index; earlier++)
    if (g_str_equal (((const HvVariant *) variants->pdata[earlier])->name, variant->name))
      return g_strdup_printf (_ ("two variants are named “%s”; rename one"), variant->name);
  return NULL;
}
