#include "app/model/object.h"
#include "app/window-actions.h"
#include "study/seeds.h"

#define OBSERVER "observer"

static HvSession *
session_of (HvWindow *window)
{
  return hv_window_get_workbench (window)->session;
}

static HvSession *
clock_of (HvWindow *window)
{
  HvTwin *twin = hv_window_get_workbench (window)->twin;

  return hv_twin_get_active (twin) ? hv_twin_get_session (twin, HV_ARM_A) : session_of (window);
}

HV_WINDOW_ACTION (on_replay)
{
  hv_session_seek (clock_of (window), 0);
  hv_session_set_playing (clock_of (window), TRUE);
}

HV_WINDOW_ACTION (on_seek) { hv_session_seek (clock_of (window), g_variant_get_int32 (parameter)); }

HV_WINDOW_ACTION (on_skip)
{
  HvSession *session = clock_of (window);
  gint64 step = (gint64) hv_session_get_step (session) + g_variant_get_int32 (parameter);

  hv_session_seek (session, (int32_t) MIN (step, G_MAXINT32));
}

HV_WINDOW_ACTION (on_step)
{
  hv_session_set_playing (clock_of (window), FALSE);
  on_skip (action, parameter, window);
}

HV_WINDOW_ACTION (on_jump_to_end)
{
  hv_session_seek (clock_of (window), hv_session_get_limit (clock_of (window)));
}

HV_WINDOW_ACTION (on_new_seed)
{
  HvSession *session = session_of (window);
  int32_t old = hv_scenario_get_params (hv_session_get_scenario (session))->general.seed;
  int32_t seed = g_random_int_range (1, HV_SEED_COUNT);

  hv_session_set_value (session, HV_KEY (general.seed), seed >= old ? seed + 1 : seed);
}

static const char *
viewer_key (int viewer)
{
  return viewer == HV_NONE ? OBSERVER : hv_side_names[viewer].key;
}

HV_WINDOW_ACTION (on_change_viewer)
{
  for (int viewer = HV_NONE; viewer < HV_SIDE_COUNT; viewer++)
    if (g_str_equal (viewer_key (viewer), g_variant_get_string (parameter, NULL)))
      hv_session_set_viewer (session_of (window), viewer);
}

static void
show_viewer (GSimpleAction *action, G_GNUC_UNUSED GParamSpec *pspec, HvSession *session)
{
  g_simple_action_set_state (action,
                             g_variant_new_string (viewer_key (hv_session_get_viewer (session))));
}

void
hv_window_bind_clock (HvWindow *window)
{
  g_autoptr (GPropertyAction) play = g_property_action_new ("play", clock_of (window), "playing");
  g_autoptr (GPropertyAction) speed = g_property_action_new ("speed", clock_of (window), "speed");

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (play));
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (speed));
}

void
hv_window_add_playback_actions (HvWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "replay", .activate = on_replay },
    { .name = "seek", .activate = on_seek, .parameter_type = "i" },
    { .name = "skip", .activate = on_skip, .parameter_type = "i" },
    { .name = "step", .activate = on_step, .parameter_type = "i" },
    { .name = "jump-to-end", .activate = on_jump_to_end },
    { .name = "new-seed", .activate = on_new_seed },
    { .name = "viewer",
      .parameter_type = "s",
      .state = "'" OBSERVER "'",
      .change_state = on_change_viewer },
  };
  GActionMap *map = G_ACTION_MAP (window);
  HvSession *session = session_of (window);

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), window);
  hv_window_bind_clock (window);
  hv_watch (session, "notify::viewer", show_viewer, g_action_map_lookup_action (map, "viewer"));
}
