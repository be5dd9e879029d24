#include "app/battlefield/picture.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "app/saving.h"
#include "chart/scale.h"
#include "formats/output.h"
#include "report/report.h"

#define PICTURES_KEY "hv-pictures"

static cairo_status_t
write_part (void *output, const unsigned char *data, unsigned size)
{
  hv_output_write_bytes (output, data, size);
  return CAIRO_STATUS_SUCCESS;
}

static void
write_png (gconstpointer picture, HvOutput *output)
{
  /* The output remembers its own failures, which leaves only a want of memory. */
  if (cairo_surface_write_to_png_stream ((cairo_surface_t *) picture, write_part, output)
      != CAIRO_STATUS_SUCCESS)
    hv_output_fail (output, ENOMEM);
}

static void
begin_saving (HvSaving *saving, GAsyncReadyCallback callback)
{
  HvPicture *picture = saving->subject;

  g_list_store_append (g_object_get_data (G_OBJECT (picture), PICTURES_KEY), picture);
  hv_output_save_async (saving->file, write_png,
                        cairo_surface_reference (hv_picture_get_image (picture)),
                        (GDestroyNotify) cairo_surface_destroy, callback, saving);
}

static int
count_seconds (HvSession *session)
{
  return hv_session_get_moment (session)->world->step / HV_STEPS_PER_SECOND;
}

HvPicture *
hv_take_picture (HvBattleView *view, HvSketch *sketch)
{
  HvSession *session = hv_battle_view_get_session (view);
  cairo_surface_t *image = hv_battle_view_capture (view);

  if (image == NULL)
    return NULL;

  g_autofree char *battle = hv_report_name_battle (hv_session_get_shown (session));
  g_autofree char *time = hv_format_seconds (count_seconds (session));
  g_autofree char *caption = g_strdup_printf (C_ ("battle and time", "%s, at %s"), battle, time);
  cairo_t *cr = cairo_create (image);

  hv_sketch_draw (sketch, cr);
  cairo_destroy (cr);
  return hv_picture_new (image, caption);
}

void
hv_save_picture (HvBattleView *view, HvSketch *sketch, GListStore *pictures)
{
  static const HvSaveKind kind = { N_ ("Could Not Save the Image"), begin_saving,
                                   hv_output_save_finish, NULL };
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (view)));
  HvSession *session = hv_battle_view_get_session (view);
  HvPicture *picture = hv_take_picture (view, sketch);

  if (picture == NULL)
    {
      hv_show_toast (window, _ ("The battlefield is not ready yet"));
      return;
    }

  int seconds = count_seconds (session);
  g_autofree char *name =
      g_strdup_printf ("%s %dm%02ds.png", hv_scenario_get_name (hv_session_get_shown (session)),
                       seconds / 60, seconds % 60);

  g_object_set_data (G_OBJECT (picture), PICTURES_KEY, pictures);
  hv_save ((HvSaving){ &kind, window, .subject = picture, .free_subject = g_object_unref },
           &(HvFileRequest){ _ ("Save Image"), _ ("PNG Images"), "*.png", name });
}
