#include "app/export/file-options.h"

#include <glib/gi18n.h>

#include "app/model/object.h"

#define LARGEST_SCALE 6

/* What an image shows. Single chapters follow these. */
enum
{
  FIRST_PAGE,
  EVERY_CHAPTER,
  FIRST_CHAPTER,
};

struct _HvFileOptions
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *format, *paper, *scale, *extent;
  const HvChapterInfo *chapters;
};

G_DEFINE_FINAL_TYPE (HvFileOptions, hv_file_options, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static GtkStringList *
choices_of (AdwComboRow *row)
{
  return GTK_STRING_LIST (adw_combo_row_get_model (row));
}

HvExportOptions
hv_file_options_get (HvFileOptions *self)
{
  HvExportOptions options = { .format = adw_combo_row_get_selected (self->format),
                              .paper = adw_combo_row_get_selected (self->paper),
                              .scale = adw_combo_row_get_selected (self->scale) + 1 };
  guint extent = adw_combo_row_get_selected (self->extent);

  if (options.format != HV_EXPORT_PNG && options.format != HV_EXPORT_SVG)
    return options;
  if (extent == EVERY_CHAPTER)
    options.chapter = HV_ALL_CHAPTERS;
  else if (extent >= FIRST_CHAPTER && self->chapters != NULL)
    options.chapter = self->chapters[extent - FIRST_CHAPTER + 1].id;
  return options;
}

static void
refresh (HvFileOptions *self)
{
  HvExportFormat format = adw_combo_row_get_selected (self->format);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->format),
                               _ (hv_export_format_name (format).help));
  gtk_widget_set_visible (GTK_WIDGET (self->paper), format == HV_EXPORT_PDF);
  gtk_widget_set_visible (GTK_WIDGET (self->scale), format == HV_EXPORT_PNG);
  gtk_widget_set_visible (GTK_WIDGET (self->extent),
                          format == HV_EXPORT_PNG || format == HV_EXPORT_SVG);
  g_signal_emit (self, changed_signal, 0);
}

/* The study's first chapter is the first page. */
void
hv_file_options_offer_chapters (HvFileOptions *self, const HvStudy *study)
{
  GtkStringList *choices = choices_of (self->extent);
  const HvChapterInfo *chapters = study != NULL ? hv_account_list_chapters (study) : NULL;

  if (chapters == self->chapters)
    return;
  if (adw_combo_row_get_selected (self->extent) >= FIRST_CHAPTER)
    adw_combo_row_set_selected (self->extent, FIRST_PAGE);
  gtk_string_list_splice (choices, FIRST_CHAPTER,
                          g_list_model_get_n_items (G_LIST_MODEL (choices)) - FIRST_CHAPTER, NULL);
  self->chapters = chapters;
  for (guint i = 1; chapters != NULL && chapters[i].id != NULL; i++)
    gtk_string_list_append (choices, _ (chapters[i].title));
}

void
hv_file_options_restore (HvFileOptions *self, GSettings *settings)
{
  g_autofree char *format = g_settings_get_string (settings, "export-format");
  g_autofree char *paper = g_settings_get_string (settings, "export-paper");

  for (HvExportFormat each = 0; each < HV_EXPORT_FORMAT_COUNT; each++)
    if (g_str_equal (format, hv_export_format_name (each).key))
      adw_combo_row_set_selected (self->format, each);
  for (HvPaper each = 0; each < HV_PAPER_COUNT; each++)
    if (g_str_equal (paper, hv_paper_name (each).key))
      adw_combo_row_set_selected (self->paper, each);
  adw_combo_row_set_selected (self->scale,
                              (guint) g_settings_get_int (settings, "export-scale") - 1);
}

void
hv_file_options_store (HvFileOptions *self, GSettings *settings)
{
  HvExportOptions options = hv_file_options_get (self);
  gboolean is_local = options.paper == hv_export_options (options.format).paper;

  g_settings_set_string (settings, "export-format", hv_export_format_name (options.format).key);
  g_settings_set_string (settings, "export-paper",
                         is_local ? "" : hv_paper_name (options.paper).key);
  g_settings_set_int (settings, "export-scale", (int) options.scale);
}

static void
hv_file_options_class_init (G_GNUC_UNUSED HvFileOptionsClass *klass)
{
  changed_signal = hv_signal_new (HV_TYPE_FILE_OPTIONS, "changed");
}

static AdwComboRow *
add_row (HvFileOptions *self, const char *title)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "use-underline", TRUE, "model",
                                 choices, NULL);

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
  return ADW_COMBO_ROW (row);
}

static void
hv_file_options_init (HvFileOptions *self)
{
  self->format = add_row (self, _ ("_Format"));
  self->paper = add_row (self, _ ("_Paper"));
  self->extent = add_row (self, _ ("S_how"));
  self->scale = add_row (self, _ ("_Scale"));

  for (HvExportFormat format = 0; format < HV_EXPORT_FORMAT_COUNT; format++)
    gtk_string_list_append (choices_of (self->format), _ (hv_export_format_name (format).label));
  for (HvPaper paper = 0; paper < HV_PAPER_COUNT; paper++)
    gtk_string_list_append (choices_of (self->paper), _ (hv_paper_name (paper).label));
  gtk_string_list_append (choices_of (self->extent), _ ("First Page"));
  gtk_string_list_append (choices_of (self->extent), _ ("Every Chapter"));
  for (int scale = 1; scale <= LARGEST_SCALE; scale++)
    gtk_string_list_take (choices_of (self->scale), g_strdup_printf (_ ("%d×"), scale));
  adw_combo_row_set_selected (self->paper, hv_export_options (HV_EXPORT_PDF).paper);

  AdwComboRow *rows[] = { self->format, self->paper, self->extent, self->scale };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    hv_watch (rows[i], "notify::selected", refresh, self);
  refresh (self);
}
