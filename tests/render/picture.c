/* Draws one moment of a battle to a PNG file, with no display: for working on the scene. */
#include "offscreen.h"
#include "sitting.h"

#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/values.h"

#include <stdlib.h>

static struct
{
  char *scenario, *camera, *view, *bridges;
  char **settings;
  double seconds;
  int width, height, layers, selected;
  gboolean is_light, is_gles, is_dark, is_parade, has_forts;
} options = { .width = 1280, .height = 720, .selected = HV_NONE };

static const GOptionEntry entries[] = {
  { "scenario", 0, 0, G_OPTION_ARG_FILENAME, &options.scenario, "A scenario file", "FILE" },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.settings, "A parameter", "KEY=VALUE" },
  { "time", 't', 0, G_OPTION_ARG_DOUBLE, &options.seconds, "The moment", "SECONDS" },
  { "camera", 'c', 0, G_OPTION_ARG_STRING, &options.camera, "A preset, or five numbers",
    "X,Y,DISTANCE,BEARING,PITCH" },
  { "view", 0, 0, G_OPTION_ARG_STRING, &options.view, "Whose view", "attacker|defender" },
  { "layers", 0, 0, G_OPTION_ARG_INT, &options.layers, "A sum of HvLayers and HvOverlayLayers",
    "N" },
  { "select", 0, 0, G_OPTION_ARG_INT, &options.selected, "The selected unit", "SLOT" },
  { "width", 0, 0, G_OPTION_ARG_INT, &options.width, "In pixels", "N" },
  { "height", 0, 0, G_OPTION_ARG_INT, &options.height, "In pixels", "N" },
  { "light", 0, 0, G_OPTION_ARG_NONE, &options.is_light, "The light quality", NULL },
  { "gles", 0, 0, G_OPTION_ARG_NONE, &options.is_gles, "Use OpenGL ES", NULL },
  { "dark", 0, 0, G_OPTION_ARG_NONE, &options.is_dark, "The dark style", NULL },
  { "parade", 0, 0, G_OPTION_ARG_NONE, &options.is_parade, "Line up every type of unit", NULL },
  { "forts", 0, 0, G_OPTION_ARG_NONE, &options.has_forts, "Line up a fort of every level", NULL },
  { "bridges", 0, 0, G_OPTION_ARG_STRING, &options.bridges, "Stage the bridges",
    "damaged|fallen|building|restoring|temporary" },
  G_OPTION_ENTRY_NULL,
};

static G_NORETURN void
refuse (const char *message)
{
  g_printerr ("%s\n", message);
  exit (2);
}

static HvScenario *
chosen_scenario (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file =
      options.scenario ? g_file_new_for_commandline_arg (options.scenario) : NULL;
  g_autoptr (HvScenario) base = file ? hv_scenario_load (file, NULL, &error)
                                     : hv_scenario_ref (hv_shipped_scenario (HV_DEFAULT_SCENARIO));

  if (error != NULL)
    refuse (error->message);

  HvParams params = *hv_scenario_get_params (base);

  if (options.settings
      && !hv_params_assign (&params, (const char *const *) options.settings, &error))
    refuse (error->message);
  return hv_scenario_with_params (base, &params);
}

static HvCamera
chosen_camera (const Sitting *sitting)
{
  g_auto (GStrv) numbers = g_strsplit (options.camera, ",", -1);
  float values[5];

  for (HvCameraPreset preset = 0; preset < HV_CAMERA_PRESET_COUNT; preset++)
    if (g_str_equal (options.camera, hv_camera_preset_names[preset].key))
      return hv_camera_preset (preset, sitting->map, sitting->frame.viewport);
  if (g_strv_length (numbers) != G_N_ELEMENTS (values))
    refuse ("--camera must be the key of a preset, or X,Y,DISTANCE,BEARING,PITCH");
  for (int i = 0; i < HV_COUNT_OF (values); i++)
    values[i] = (float) g_ascii_strtod (numbers[i], NULL);

  HvCamera camera = { values[0], values[1], values[2], values[3], values[4] };

  hv_camera_limit (&camera, sitting->map);
  return camera;
}

/* Round the middle of the view: Ember's units, Granite's, some wrecks, and the infrastructure. */
static void
stage_parade (Sitting *sitting)
{
  float x = sitting->frame.camera.x, y = sitting->frame.camera.y;

  sitting_clear_field (sitting);
  for (HvUnitType type = 0; type < HV_RAILHEAD; type++)
    for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
      {
        if (type == HV_BUNKER && side == HV_ATTACKER)
          continue;

        int32_t slot = sitting_enter (sitting, side, type, x + 5.6F * ((float) type - 5),
                                      y + 7 * ((float) side - 1.5F));

        sitting->world->units[slot].heading = HV_DEGREES (side == HV_ATTACKER ? 315 : 200);
      }
  for (HvUnitType type = HV_RAILHEAD; type <= HV_HEADQUARTERS; type++)
    sitting_enter (sitting, (HvSide) (type % 2), type, x + 12.5F * ((float) type - 12), y + 9);
  sitting_destroy (sitting, sitting_enter (sitting, HV_ATTACKER, HV_TANK, x - 27, y + 8));
}

/* From razed to the strongest, in three rows. They need forts to be switched on. */
static void
stage_forts (Sitting *sitting)
{
  sitting_clear_forts (sitting);
  for (int level = 0; level <= HV_MAX_FORT_LEVEL; level++)
    {
      int column = level % 4, row = level / 4;

      sitting_build_fort (sitting, HV_DEFENDER, level,
                          sitting->frame.camera.x + 20 * ((float) column - 1.5F),
                          sitting->frame.camera.y + 16 * (float) row - 10);
    }
}

static void
stage_bridges (Sitting *sitting, const char *state)
{
  for (int i = 0; i < sitting->world->crossing_count; i++)
    {
      HvCrossing *crossing = &sitting->world->crossings[i];

      if (!sitting->map->crossings[i].is_bridge)
        continue;
      crossing->is_temporary = g_str_equal (state, "temporary");
      if (!crossing->is_temporary)
        crossing->health = g_str_equal (state, "damaged") ? HV_POINTS (40) : 0;
      if (g_str_equal (state, "building"))
        crossing->work[HV_ATTACKER] = (HvWork){ HV_WORK_TEMPORARY, HV_SECONDS (16), false };
      if (g_str_equal (state, "restoring"))
        crossing->work[HV_DEFENDER] = (HvWork){ HV_WORK_RESTORATION, HV_SECONDS (16), false };
    }
}

static void
arrange (Sitting *sitting)
{
  HvFrame *frame = &sitting->frame;

  sitting_advance (sitting, (int32_t) (options.seconds * HV_STEPS_PER_SECOND));
  if (options.camera != NULL)
    frame->camera = chosen_camera (sitting);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (g_strcmp0 (options.view, hv_side_names[side].key) == 0)
      frame->viewer = side;
  frame->layers = (unsigned) options.layers;
  frame->selected = options.selected;
  frame->is_dark = options.is_dark;
  if (options.is_parade)
    stage_parade (sitting);
  if (options.has_forts)
    stage_forts (sitting);
  if (options.bridges != NULL)
    stage_bridges (sitting, options.bridges);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE.png");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2)
    refuse (error ? error->message : "Name one PNG file to write; --help lists the options");
  if (!offscreen_begin (options.is_gles ? API_GLES : API_GL))
    refuse ("EGL gave no surfaceless context");

  g_autoptr (HvScenario) scenario = chosen_scenario ();
  g_autoptr (Sitting) sitting =
      sitting_new (scenario, (HvViewport){ (float) options.width, (float) options.height });
  g_autoptr (HvScene) scene = hv_scene_new (&error);

  if (scene == NULL)
    refuse (error->message);
  arrange (sitting);

  cairo_surface_t *image =
      sitting_capture (sitting, scene, options.is_light ? HV_QUALITY_LIGHT : HV_QUALITY_FULL);
  cairo_status_t status = cairo_surface_write_to_png (image, argv[1]);

  cairo_surface_destroy (image);
  if (status != CAIRO_STATUS_SUCCESS)
    refuse (cairo_status_to_string (status));
  return 0;
}
