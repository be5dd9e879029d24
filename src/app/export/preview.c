#include "app/export/preview.h"

#include <glib/gi18n.h>

#include "app/widgets/helpers.h"

#define TYPING_PAUSE_MS 200

struct _HvReportPreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPicture *page;
  GtkLabel *message;

  HvReport *waiting; /* for its turn */
  HvExportOptions options;
  guint pause;
  GCancellable *drawing; /* NULL unless a worker is at it */
};

G_DEFINE_FINAL_TYPE (HvReportPreview, hv_report_preview, ADW_TYPE_BIN)

static void draw_next (HvReportPreview *self);

static void
show_message (HvReportPreview *self, const char *message)
{
  gtk_label_set_text (self->message, message);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->message));
}

static void
on_drawn (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvReportPreview) self = user_data;
  g_autoptr (GError) error = NULL;
  cairo_surface_t *image = hv_report_render_finish (result, &error);

  g_clear_object (&self->drawing);
  if (image != NULL)
    {
      g_autoptr (GdkTexture) texture = hv_texture_new_for_image (image);

      gtk_picture_set_paintable (self->page, GDK_PAINTABLE (texture));
      gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->page));
      cairo_surface_destroy (image);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_message (self, error->message);
  draw_next (self);
}

/* One at a time, since a large study keeps a worker busy for a while. */
static void
draw_next (HvReportPreview *self)
{
  if (self->waiting == NULL || self->drawing != NULL || self->pause != 0)
    return;

  g_autoptr (HvReport) report = g_steal_pointer (&self->waiting);

  self->drawing = g_cancellable_new ();
  hv_report_render_async (report, &self->options, self->drawing, on_drawn, g_object_ref (self));
}

static gboolean
on_pause_over (gpointer preview)
{
  HV_REPORT_PREVIEW (preview)->pause = 0;
  draw_next (preview);
  return G_SOURCE_REMOVE;
}

static void
abandon (HvReportPreview *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->waiting, hv_report_unref);
}

void
hv_report_preview_show (HvReportPreview *self, HvReport *report, const HvExportOptions *options)
{
  abandon (self);
  self->waiting = hv_report_ref (report);
  self->options = *options;
  self->options.scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  self->pause = g_timeout_add (TYPING_PAUSE_MS, on_pause_over, self);
}

void
hv_report_preview_say (HvReportPreview *self, const char *message)
{
  abandon (self);
  show_message (self, message);
}

gboolean
hv_report_preview_is_settled (HvReportPreview *self)
{
  return self->waiting == NULL && self->drawing == NULL;
}

static void
hv_report_preview_unroot (GtkWidget *widget)
{
  abandon (HV_REPORT_PREVIEW (widget));
  GTK_WIDGET_CLASS (hv_report_preview_parent_class)->unroot (widget);
}

static void
hv_report_preview_class_init (HvReportPreviewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unroot = hv_report_preview_unroot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "reportpreview");
}

static void
hv_report_preview_init (HvReportPreview *self)
{
  self->stack = GTK_STACK (gtk_stack_new ());
  self->page =
      g_object_new (GTK_TYPE_PICTURE, "alternative-text", _ ("Preview of the report"), NULL);
  self->message = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                "max-width-chars", 36, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->message), "dim-label");
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->message));
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->page));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
  show_message (self, _ ("Laying out the page…"));
}
