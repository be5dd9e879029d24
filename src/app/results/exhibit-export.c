#include "app/results/exhibit-export.h"

#include <glib/gi18n.h>

#include "app/saving.h"
#include "app/widgets/helpers.h"
#include "report/export.h"

#define FORMAT_KEY "hv-exhibit-format"

static void
on_rendered (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  cairo_surface_t *image = hv_report_render_finish (result, &error);

  if (image == NULL)
    {
      hv_show_error (window, _ ("Could Not Copy the Chart"), error);
      return;
    }

  g_autoptr (GdkTexture) texture = hv_texture_new_for_image (image);

  cairo_surface_destroy (image);
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (window), texture);
  hv_show_toast (window, _ ("Chart copied"));
}

void
hv_exhibit_copy_image (HvExhibit *exhibit, GtkWidget *widget)
{
  g_autoptr (HvReport) report = hv_report_new_for_exhibit (exhibit);
  HvExportOptions options = hv_export_options (HV_EXPORT_PNG);

  hv_report_render_async (report, &options, NULL, on_rendered,
                          g_object_ref (gtk_widget_get_root (widget)));
}

static void
begin_saving (HvSaving *saving, GAsyncReadyCallback callback)
{
  g_autofree char *name = g_file_get_basename (saving->file);
  HvExportFormat format;

  /* A suffix that was typed outweighs the one that was offered. */
  if (!hv_export_format_from_name (name, &format))
    format = GPOINTER_TO_INT (g_object_get_data (saving->window, FORMAT_KEY));

  HvExportOptions options = hv_export_options (format);

  hv_report_save_async (saving->subject, &options, saving->file, NULL, callback, saving);
}

void
hv_report_ask_to_save (HvReport *report, const char *stem, const char *suffix, GtkWidget *widget)
{
  static const HvSaveKind kind = { N_ ("Could Not Save the File"), begin_saving,
                                   hv_report_save_finish, NULL };

  /* The window holds the request, since the exhibit's own widget may go meanwhile. */
  GObject *window = G_OBJECT (gtk_widget_get_root (widget));
  g_autofree char *name = g_strconcat (stem, ".", suffix, NULL);
  g_autofree char *pattern = g_strconcat ("*.", suffix, NULL);
  HvExportFormat format;

  if (!hv_export_format_from_name (name, &format))
    return;

  HvFileRequest request = { _ ("Save As"), _ (hv_export_format_name (format).label), pattern,
                            name };

  g_object_set_data (window, FORMAT_KEY, GINT_TO_POINTER (format));
  hv_save ((HvSaving){ &kind, window, .subject = hv_report_ref (report),
                       .free_subject = (GDestroyNotify) hv_report_unref },
           &request);
}

void
hv_exhibit_save_as (HvExhibit *exhibit, const char *suffix, GtkWidget *widget)
{
  g_autoptr (HvReport) report = hv_report_new_for_exhibit (exhibit);

  hv_report_ask_to_save (report, exhibit->id, suffix, widget);
}

GMenuModel *
hv_exhibit_list_formats (const char *action)
{
  GMenu *menu = g_menu_new ();

  for (HvExportFormat format = 0; format < HV_EXPORT_FORMAT_COUNT; format++)
    {
      const char *suffix = hv_export_format_name (format).key;
      g_autofree char *capitals = g_ascii_strup (suffix, -1);
      g_autofree char *label = g_strdup_printf (_ ("Save as %s…"), capitals);
      g_autofree char *detailed = g_strconcat (action, "::", suffix, NULL);

      g_menu_append (menu, label, detailed);
    }
  return G_MENU_MODEL (menu);
}
