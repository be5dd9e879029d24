#include "app/loading.h"

#include <glib/gi18n.h>

#define KIND_KEY "hv-kind-to-load"
#define TURNS_KEY "hv-turns"

typedef struct
{
  GtkWidget *window;
  const HvLoadKind *kind;
  HvTurn turn;
} Loading;

typedef struct
{
  HvTurn last_taken, last_in[HV_LOAD_PLACE_COUNT];
} Turns;

static Turns *
turns_of (gpointer window)
{
  if (g_object_get_data (window, TURNS_KEY) == NULL)
    g_object_set_data_full (window, TURNS_KEY, g_new0 (Turns, 1), g_free);
  return g_object_get_data (window, TURNS_KEY);
}

HvTurn
hv_take_turn (gpointer window)
{
  return ++turns_of (window)->last_taken;
}

gboolean
hv_claim_place (gpointer window, HvLoadPlace place, HvTurn turn)
{
  if (!hv_is_in_open_window (window) || turn < turns_of (window)->last_in[place])
    return FALSE;
  if (place != HV_LOAD_ELSEWHERE)
    turns_of (window)->last_in[place] = turn;
  return TRUE;
}

void
hv_overtake_loads (gpointer window, HvLoadPlace place)
{
  hv_claim_place (window, place, hv_take_turn (window));
}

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
  if (hv_claim_place (window, loading->kind->place, loading->turn))
    loading->kind->use (window, content, G_FILE (file));
  loading->kind->free (content);
}

void
hv_load (gpointer window, const HvLoadKind *kind, GFile *file, HvTurn turn)
{
  const Loading loading = { g_object_ref (window), kind, turn };

  kind->begin (file, NULL, on_read, g_memdup2 (&loading, sizeof loading));
}

static void
load_chosen (GtkWidget *window, GFile *file)
{
  hv_load (window, g_object_get_data (G_OBJECT (window), KIND_KEY), file, hv_take_turn (window));
}

void
hv_ask_to_load (gpointer window, const HvLoadKind *kind, const HvFileRequest *request)
{
  g_object_set_data (window, KIND_KEY, (gpointer) kind);
  hv_choose_file (window, request, load_chosen);
}
