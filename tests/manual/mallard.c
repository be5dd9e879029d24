#include "mallard.h"

#include "engine/metrics.h"
#include "formats/decimal.h"
#include "formats/shipped.h"
#include "formats/values.h"

/* Escapes the arguments, and leaves the format's own markup alone. */
G_GNUC_PRINTF (2, 3)
static void
put (GString *page, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_markup_vprintf_escaped (format, arguments);

  va_end (arguments);
  g_string_append (page, text);
}

static void
open_page (GString *page, const char *id, const char *title, const char *description)
{
  put (page,
       TABLES_NOTICE "<page xmlns=\"http://projectmallard.org/1.0/\" type=\"topic\" id=\"%s\">\n"
                     "<info><link type=\"guide\" xref=\"index#reference\"/><desc>%s</desc></info>\n"
                     "<title>%s</title>\n",
       id, description, title);
}

static void
put_cell (GString *page, const char *text)
{
  put (page, "<td><p>%s</p></td>", text);
}

/* The headings end with NULL. */
static void
open_table (GString *page, const char *id, const char *title, const char *const *headings)
{
  put (page, "<section id=\"%s\"><title>%s</title>\n<table shade=\"rows\"><thead><tr>", id, title);
  for (; *headings != NULL; headings++)
    put_cell (page, *headings);
  put (page, "</tr></thead><tbody>\n");
}

static void
close_table (GString *page)
{
  put (page, "</tbody></table></section>\n");
}

static void
put_label (GString *page, const char *label, const char *unit)
{
  put (page, "<p>%s", label);
  if (*unit != '\0')
    put (page, " (%s)", unit);
  put (page, "</p>");
}

static void
open_row (GString *page, const char *label, const char *unit, const char *prefix, const char *key)
{
  put (page, "<tr><td>");
  put_label (page, label, unit);
  put (page, "<p><code>%s%s</code></p></td>", prefix, key);
}

static void
put_choices (GString *page, const HvName *choices, int count)
{
  put (page, "<list style=\"compact\">");
  for (const HvName *choice = choices; choice < choices + count; choice++)
    put (page, "<item><p><code>%s</code>: %s</p></item>", choice->key,
         choice->help != NULL ? choice->help : choice->label);
  put (page, "</list>");
}

static void
put_parameter (GString *page, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  gboolean is_shared = info.side != HV_NONE && info.choices == NULL;
  g_autofree char *limits = hv_value_describe_limits (&info);
  g_autofree char *fallback = hv_value_format (key, info.fallback);
  char name[HV_KEY_NAME_SIZE];

  if (is_shared && info.side != HV_ATTACKER)
    return;
  open_row (page, info.label, info.unit, is_shared ? "SIDE." : "",
            is_shared ? info.name : hv_key_name (key, name));
  put (page, "<td><p>%s", fallback);
  if (is_shared)
    put (page, "&#160;/&#160;%d", hv_key_info (hv_key_opposite (key)).fallback);
  put (page, "</p></td><td><p>%s</p>", info.help);
  if (info.choices != NULL)
    put_choices (page, info.choices, info.max + 1);
  else
    put (page, "<p><em>%c%s.</em></p>", g_ascii_toupper (*limits), limits + 1);
  put (page, "</td></tr>\n");
}

void
write_parameter_page (GString *page)
{
  open_page (page, "parameter-table", "Parameters", "Every key, with its default and limits.");
  put (page, "<p>Under each name in <link xref=\"parameters\">the editor</link> is its key for "
             "files and the command line. <code>SIDE</code> is <code>attacker</code> or "
             "<code>defender</code>, and two defaults are given in that order.</p>\n");
  for (HvTopic topic = 0; topic < HV_TOPIC_UNITS; topic++)
    {
      open_table (page, hv_topic_names[topic].key, hv_topic_names[topic].label,
                  (const char *[]){ "Parameter", "Default", "Meaning", NULL });
      for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
        if (hv_key_info (key).topic == topic)
          put_parameter (page, key);
      close_table (page);
    }
  put (page, "</page>\n");
}

static void
put_stat (GString *page, int stat, HvUnitType first, HvUnitType last)
{
  gsize start = page->len;
  gboolean applies = FALSE;

  put (page, "<tr><td>");
  put_label (page, hv_stat_info (stat).label, hv_stat_info (stat).unit);
  put (page, "</td>");
  for (HvUnitType type = first; type <= last; type++)
    {
      int32_t value = hv_stats_get (&hv_shipped_units ()->types[type], stat);
      gboolean has_it = hv_stat_applies (type, stat);
      char text[HV_DECIMAL_SIZE];

      put_cell (page, has_it ? hv_decimal_format (value, HV_MILLI_DECIMALS, text) : "–");
      applies |= has_it;
    }
  put (page, "</tr>\n");
  g_string_truncate (page, applies ? page->len : start);
}

static void
put_types (GString *page, const char *id, const char *title, HvUnitType first, HvUnitType last)
{
  put (page, "<section id=\"%s\"><title>%s</title>\n<table shade=\"rows\"><thead><tr><td/>", id,
       title);
  for (HvUnitType type = first; type <= last; type++)
    put (page, "<td><p>%s</p><p><code>%s</code></p></td>", hv_unit_types[type].name.label,
         hv_unit_types[type].name.key);
  put (page, "</tr></thead><tbody>\n");
  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    put_stat (page, stat, first, last);
  close_table (page);
}

void
write_unit_page (GString *page)
{
  open_page (page, "unit-table", "Units", "The statistics of each type, and what they mean.");
  put (page, "<p>These figures are authored, and you can <link xref=\"parameters#units\">change "
             "any of them</link>. The key <code>units.tank.range</code> changes one for both "
             "sides, and <code>attacker.units.tank.range</code> for one side.</p>\n");
  put_types (page, "ground", "The front line and the guns", HV_INFANTRY, HV_BUNKER);
  put_types (page, "air", "Air units and missiles", HV_DRONE, HV_ANTI_AIR);
  put_types (page, "trucks", "Trucks", HV_TRUCK, HV_CONVOY_TRUCK);
  put_types (page, "structures", "Structures", HV_RAILHEAD, HV_UNIT_TYPE_COUNT - 1);
  open_table (page, "meanings", "Meanings",
              (const char *[]){ "Statistic", "Limits", "Meaning", NULL });
  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    {
      HvKeyInfo info = hv_stat_info (stat);
      char least[HV_DECIMAL_SIZE], most[HV_DECIMAL_SIZE];

      open_row (page, info.label, info.unit, "", info.name);
      put (page, "<td><p>%s&#160;to&#160;%s</p></td><td><p>%s</p></td></tr>\n",
           hv_decimal_format (info.min, HV_MILLI_DECIMALS, least),
           hv_decimal_format (info.max, HV_MILLI_DECIMALS, most), info.help);
    }
  close_table (page);
  put (page, "</page>\n");
}

static void
put_metrics (GString *page, const char *id, const char *title, int first, int count)
{
  open_table (page, id, title, (const char *[]){ "Metric", "Meaning", NULL });
  for (int metric = first; metric < first + count; metric++)
    {
      HvMetricInfo info = hv_metric_info (metric);

      open_row (page, info.label, info.unit, info.side != HV_NONE ? "SIDE" : "",
                info.side != HV_NONE ? strchr (info.key, '_') : info.key);
      put (page, "<td><p>%s</p>", info.help);
      if (info.choices != NULL)
        put_choices (page, info.choices, info.choice_count);
      put (page, "</td></tr>\n");
    }
  close_table (page);
}

void
write_metric_page (GString *page)
{
  open_page (page, "metric-table", "Metrics", "Everything that is measured in a battle.");
  put (page, "<p>Under each name in <link xref=\"results\">Results</link> is its column in a CSV "
             "file. <code>SIDE</code> is <code>attacker</code> or <code>defender</code>.</p>\n");
  put_metrics (page, "battle", "The whole battle", 0, HV_BATTLE_METRIC_COUNT);
  put_metrics (page, "side", "Each side", hv_side_metric (HV_ATTACKER, 0), HV_SIDE_METRIC_LOST);
  put (page,
       "<section id=\"losses\"><title>Losses</title>\n<p><code>SIDE_lost_TYPE</code> counts "
       "a side’s losses of each <link xref=\"unit-table\">type of unit</link>, as in "
       "<code>%s</code>.</p></section>\n</page>\n",
       hv_metric_info (hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_LOST + HV_TANK)).key);
}
