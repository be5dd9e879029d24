#include "app/loading.h"

#include <glib/gi18n.h>

#define KIND_KEY "hv-kind-to-load"

typedef struct
{
  GtkWidget *window;
  const HvLoadKind *kind;
} Loading;

static void
on_read (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autofree Loading *loading = user_data;
  g_autoptr (GtkWidget) window = loading->window;
  g_autoptr (GError) error = NULL;
  gpointer content = loading->kind->finish (result, &error);

  if (content == NULL)
    {
      hv_show_error (window, _ (loading->kind->failure), error);
      return;
    }
  if (hv_is_in_open_window (window))
    loading->kind->use (window, content, G_FILE (file));
  loading->kind->free (content);
}

void
hv_load (gpointer window, const HvLoadKind *kind, GFile *file)
{
  const Loading loading = { g_object_ref (window), kind };

  kind->begin (file, NULL, on_read, g_memdup2 (&loading, sizeof loading));
}

static void
load_chosen (GtkWidget *window, GFile *file)
{
  hv_load (window, g_object_get_data (G_OBJECT (window), KIND_KEY), file);
}

void
hv_ask_to_load (gpointer window, const HvLoadKind *kind, const HvFileRequest *request)
{
  g_object_set_data (window, KIND_KEY, (gpointer) kind);
  hv_choose_file (window, request, load_chosen);
}
