#include "app/saving.h"

#include <glib/gi18n.h>

#define SAVES_KEY "hv-saves"

typedef struct
{
  HvSaving *asking; /* whose chooser was last shown */
  guint under_way;
  gboolean is_closing;
} Saves;

static void
saving_free (HvSaving *saving)
{
  if (saving->subject != NULL)
    saving->free_subject (saving->subject);
  g_clear_object (&saving->file);
  g_free (saving);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvSaving, saving_free)

static void
saves_free (gpointer saves)
{
  g_clear_pointer (&((Saves *) saves)->asking, saving_free);
  g_free (saves);
}

static Saves *
saves_of (gpointer window)
{
  if (g_object_get_data (window, SAVES_KEY) == NULL)
    g_object_set_data_full (window, SAVES_KEY, g_new0 (Saves, 1), saves_free);
  return g_object_get_data (window, SAVES_KEY);
}

static void
conclude (HvSaving *saving)
{
  g_autofree char *name = hv_file_short_name (saving->file);

  if (saving->kind->conclude != NULL)
    saving->kind->conclude (saving);
  else
    hv_show_toast (saving->window, _ ("Saved “%s”"), name);
  if (saving->then != NULL)
    saving->then (saving->window);
}

static void
on_written (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvSaving) saving = user_data;
  g_autoptr (GtkWidget) window = saving->window;
  g_autoptr (GError) error = NULL;
  Saves *saves = saves_of (window);

  saves->under_way--;
  if (!saving->kind->finish (result, &error))
    {
      saves->is_closing = FALSE;
      hv_show_error (window, _ (saving->kind->failure), error);
    }
  else if (hv_is_in_open_window (window))
    conclude (saving);

  if (saves->is_closing && saves->under_way == 0 && hv_is_in_open_window (window))
    {
      saves->is_closing = FALSE;
      gtk_window_close (GTK_WINDOW (window));
    }
  g_application_release (g_application_get_default ());
}

static void
save_to (HvSaving *saving, GFile *file)
{
  saving->file = g_object_ref (file);
  g_object_ref (saving->window);
  saves_of (saving->window)->under_way++;

  /* Quitting waits for the file. */
  g_application_hold (g_application_get_default ());
  saving->kind->begin (saving, on_written);
}

static void
on_chosen (GtkWidget *window, GFile *file)
{
  save_to (g_steal_pointer (&saves_of (window)->asking), file);
}

void
hv_save (HvSaving saving, const HvFileRequest *request)
{
  Saves *saves = saves_of (saving.window);
  GFile *file = g_steal_pointer (&saving.file);

  /* A chooser may be up for another save, which is left as it is. */
  if (file != NULL)
    {
      save_to (g_memdup2 (&saving, sizeof saving), file);
      return;
    }
  g_clear_pointer (&saves->asking, saving_free);
  saves->asking = g_memdup2 (&saving, sizeof saving);
  hv_choose_file (saving.window, request, on_chosen);
}

gboolean
hv_close_after_saves (GtkWindow *window)
{
  Saves *saves = saves_of (window);

  saves->is_closing = saves->under_way > 0 && !saves->is_closing;
  return saves->is_closing;
}
