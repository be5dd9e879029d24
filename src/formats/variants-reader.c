#include "config.h"

#include "formats/variants-file.h"

#include "formats/csv-read.h"
#include "formats/decimal.h"
#include "formats/keys.h"
#include "formats/values.h"
#include "formats/variant-text.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SEPARATORS ",;\t"
#define MOST_TITLE_ROWS 50

/* What a column holds, if not a key. */
enum
{
  COLUMN_UNNAMED = -1,
  COLUMN_NAME = -2,
  COLUMN_NOTES = -3,
  COLUMN_REFUSED = -4,
};

typedef struct
{
  const HvScenario *baseline;
  HvFaults *faults;
  HvCsvReader csv;
  int header_line;
  guint header_width;
  GHashTable *columns; /* from a column's number to what it holds */
} Table;

static const HvCsvCell *
cell_at (const GArray *row, guint place)
{
  return &g_array_index (row, HvCsvCell, place);
}

static int
role_of (const Table *table, const HvCsvCell *cell)
{
  gpointer role;

  return g_hash_table_lookup_extended (table->columns, GUINT_TO_POINTER (cell->column), NULL, &role)
             ? GPOINTER_TO_INT (role)
             : COLUMN_UNNAMED;
}

/* Unlike hv_key_parse (), this spends no time on finding the nearest. */
static gboolean
is_key (const char *heading)
{
  return hv_key_lookup (heading) != HV_NONE || hv_key_lookup_label (heading) != HV_NONE;
}

/* How well a row would serve as the header: 0 if it cannot. A title may have "name" in it too, but
 * it has no keys. */
static guint
score_header (const GArray *row)
{
  gboolean has_name = FALSE, has_key = FALSE;

  for (guint i = 0; i < row->len; i++)
    {
      has_name |= hv_words_match (cell_at (row, i)->text, "name");
      has_key |= is_key (cell_at (row, i)->text);
    }
  return has_name && row->len > 1 ? 1 + has_key : 0;
}

/* The separator is whichever makes a header of some row. Leaves the reader at the top. */
static GArray *
find_header (Table *table, const char *text)
{
  g_autoptr (HvFaults) ignored = hv_faults_new ("");
  GArray *header = NULL;
  guint best = 0;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      const HvCsvReader top = hv_csv_reader_start (text, *separator);
      HvCsvReader csv = top;

      for (int i = 0; i <= MOST_TITLE_ROWS; i++)
        {
          g_autoptr (GArray) row = hv_csv_read_row (&csv, ignored);

          if (row == NULL)
            break;
          if (score_header (row) <= best)
            continue;
          best = score_header (row);
          g_clear_pointer (&header, g_array_unref);
          header = g_array_ref (row);
          table->csv = top;
          table->header_line = cell_at (row, 0)->line;
          table->header_width = csv.width;
        }
    }
  return header;
}

static gboolean
is_among (const char *text, const char *const *words)
{
  g_autofree char *folded = hv_word_fold (text);

  return g_strv_contains (words, folded);
}

static int
read_heading (Table *table, const HvCsvCell *cell)
{
  g_autoptr (GError) error = NULL;
  HvKey key;

  if (hv_words_match (cell->text, "name"))
    return COLUMN_NAME;
  if (is_among (cell->text, (const char *[]){ "notes", "note", "remarks", "comments", "comment",
                                              "description", NULL }))
    return COLUMN_NOTES;
  if (hv_faults_are_full (table->faults))
    return COLUMN_REFUSED;
  if (!hv_key_parse (cell->text, &key, &error))
    hv_faults_add (table->faults, cell->line, "%s", error->message);
  else if (key == HV_KEY (general.seed))
    hv_faults_add (table->faults, cell->line,
                   _ ("general.seed cannot be varied, since every variant uses the same seeds; "
                      "remove its column"));
  else
    return key;
  return COLUMN_REFUSED;
}

static void
read_header (Table *table, const GArray *header)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < header->len; i++)
    {
      const HvCsvCell *cell = cell_at (header, i);
      int role = read_heading (table, cell);

      if (role != COLUMN_REFUSED && !g_hash_table_add (seen, GINT_TO_POINTER (role)))
        {
          g_autofree char *shown = hv_word_excerpt (cell->text);

          hv_faults_add (table->faults, cell->line, _ ("%s heads two columns; keep one"), shown);
        }
      g_hash_table_insert (table->columns, GUINT_TO_POINTER (cell->column), GINT_TO_POINTER (role));
    }
}

/* Whether it has a value under a key, as a title or a comment would not. */
static gboolean
has_values (const Table *table, const GArray *row)
{
  for (guint i = 0; i < row->len; i++)
    {
      const HvCsvCell *cell = cell_at (row, i);
      int role = role_of (table, cell);
      int32_t value;

      if (role >= 0 && hv_variant_parse_value (role, cell->text, table->baseline, &value, NULL))
        return TRUE;
    }
  return FALSE;
}

/* "#1" may well be a name, so a comment has a space after its mark, or no other cell. */
static gboolean
is_comment (const Table *table, const GArray *row)
{
  const char *text = cell_at (row, 0)->text;

  return (g_str_has_prefix (text, "//") || (text[0] == '#' && (text[1] == ' ' || row->len == 1)))
         && !has_values (table, row);
}

/* A lone name is a variant that changes nothing, unless it has no separator or is set apart. */
static gboolean
refuse_footer (Table *table, const GArray *row, gboolean follows_gap)
{
  const HvCsvCell *cell = cell_at (row, 0);

  if (row->len > 1 || role_of (table, cell) != COLUMN_NAME
      || (table->csv.width > 1 && !follows_gap))
    return FALSE;

  g_autofree char *shown = hv_word_excerpt (cell->text);

  hv_faults_add (table->faults, cell->line,
                 _ ("“%s” changes nothing, and seems to be a note; begin it with “# ”, or give it "
                    "a value"),
                 shown);
  return TRUE;
}

static gboolean
is_digits (const char *text)
{
  return text[strspn (text, G_CSET_DIGITS)] == '\0';
}

/* A bare decimal comma between commas makes two cells of one number, and the row too long. */
static gboolean
refuse_split_number (Table *table, const GArray *row)
{
  if (table->csv.separator != ',' || table->csv.width <= table->header_width)
    return FALSE;
  for (guint i = 0; i + 1 < row->len; i++)
    {
      const HvCsvCell *whole = cell_at (row, i), *part = cell_at (row, i + 1);
      int role = role_of (table, whole);
      char name[HV_KEY_NAME_SIZE];

      if (role >= 0 && hv_key_info (role).decimals > 0 && part->column == whole->column + 1
          && is_digits (whole->text) && is_digits (part->text))
        {
          hv_faults_add (table->faults, whole->line,
                         _ ("this row has more cells than the header; if %s is %.20s,%.20s, write "
                            "it with a point"),
                         hv_key_name (role, name), whole->text, part->text);
          return TRUE;
        }
    }
  return FALSE;
}

/* Where semicolons part the cells, the comma is the decimal mark and a point groups thousands. */
static gboolean
refuse_thousands (Table *table, HvKey key, const HvCsvCell *cell)
{
  g_autofree char *swapped = g_strdelimit (g_strdup (cell->text), ".", ',');
  char name[HV_KEY_NAME_SIZE];
  int64_t ignored;

  if (table->csv.separator != ';' || strchr (cell->text, '.') == NULL
      || hv_decimal_parse (swapped, 0, &ignored) != HV_DECIMAL_AMBIGUOUS)
    return FALSE;
  hv_faults_add (table->faults, cell->line,
                 _ ("%s is %s, which can be read in two ways; leave out the point if it marks "
                    "thousands, or else add a 0 at the end"),
                 hv_key_name (key, name), cell->text);
  return TRUE;
}

static void
read_value (Table *table, HvVariant *variant, HvKey key, const HvCsvCell *cell)
{
  g_autoptr (GError) error = NULL;
  int32_t value;

  if (refuse_thousands (table, key, cell))
    return;
  if (hv_variant_parse_value (key, cell->text, table->baseline, &value, &error))
    hv_variant_set (variant, key, value);
  else
    hv_faults_add (table->faults, cell->line, "%s", error->message);
}

static void
refuse_stray (Table *table, const HvCsvCell *cell)
{
  g_autofree char *shown = hv_word_excerpt (cell->text);
  g_autofree char *column = hv_csv_name_column (cell->column);

  hv_faults_add (table->faults, cell->line,
                 _ ("“%s” is in column %s, which has no heading; head it with a key or “notes”, or "
                    "clear it"),
                 shown, column);
}

static void
read_variant (Table *table, const GArray *row, GPtrArray *variants)
{
  HvVariant *variant = hv_variant_new ("");

  g_ptr_array_add (variants, variant);
  for (guint i = 0; i < row->len; i++)
    {
      const HvCsvCell *cell = cell_at (row, i);
      int role = role_of (table, cell);

      if (role == COLUMN_NAME)
        hv_variant_set_name (variant, cell->text);
      else if (role == COLUMN_NOTES)
        hv_variant_set_notes (variant, cell->text);
      else if (role == COLUMN_UNNAMED)
        refuse_stray (table, cell);
      else if (role != COLUMN_REFUSED)
        read_value (table, variant, role, cell);
    }

  g_autofree char *fault = hv_variants_find_fault (variants, variants->len - 1);

  if (fault == NULL && is_among (variant->name, (const char *[]){ "total", "totals", NULL }))
    fault = g_strdup_printf (_ ("“%s” seems to be a row of sums; remove it, or rename it"),
                             variant->name);
  if (fault != NULL)
    hv_faults_add (table->faults, cell_at (row, 0)->line, "%s", fault);
}

static void
read_rows (Table *table, GPtrArray *variants)
{
  while (variants->len <= HV_MAX_VARIANTS && !hv_faults_are_full (table->faults))
    {
      int next_line = table->csv.line;
      g_autoptr (GArray) row = hv_csv_read_row (&table->csv, table->faults);

      if (row == NULL)
        break;

      int line = cell_at (row, 0)->line;

      if (line < table->header_line && has_values (table, row))
        hv_faults_add (table->faults, line,
                       _ ("this row has values but is above the header; move it below"));
      if (line > table->header_line && !is_comment (table, row)
          && !refuse_footer (table, row, line > next_line) && !refuse_split_number (table, row))
        read_variant (table, row, variants);
    }
  if (variants->len == 0 && hv_faults_count (table->faults) == 0)
    hv_faults_add (table->faults, table->header_line,
                   _ ("there is no variant below the header; add a row for each"));
}

GPtrArray *
hv_variants_parse (GBytes *bytes, const char *source, const HvScenario *baseline, GError **error)
{
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autoptr (GHashTable) columns = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) variants = hv_variants_new ();
  g_autofree char *text = hv_csv_decode (bytes, faults);
  Table table = { .baseline = baseline, .faults = faults, .columns = columns };
  g_autoptr (GArray) header = text != NULL ? find_header (&table, text) : NULL;

  if (header != NULL)
    {
      read_header (&table, header);
      read_rows (&table, variants);
    }
  else if (text != NULL)
    hv_faults_add (faults, HV_NO_LINE,
                   _ ("this is not a table of variants; it needs a header with “name” and then "
                      "keys, such as name,attacker.tanks"));
  return hv_faults_check (faults, error) ? g_steal_pointer (&variants) : NULL;
}
