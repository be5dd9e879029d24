shader_folder = meson.project_source_root() / 'data' / 'shaders'
shader_resources = gnome.compile_resources('shader-resources',
  shader_folder / 'shaders.gresource.xml',
  source_dir: shader_folder,
  c_name: 'hv_shaders',
)

render_sources = files(
  'atlas.c',
  'buffers.c',
  'camera-presets.c',
  'camera.c',
  'diorama-buildings.c',
  'diorama-cover.c',
  'diorama-fixtures.c',
  'diorama-land.c',
  'diorama-plants.c',
  'diorama.c',
  'effects.c',
  'figure.c',
  'labels.c',
  'lens.c',
  'light.c',
  'mesh.c',
  'models-fighters.c',
  'models-scenery.c',
  'models-support.c',
  'moment.c',
  'programs.c',
  'scene.c',
  'stage-bridges.c',
  'stage-brushes.c',
  'stage-events.c',
  'stage-markers.c',
  'stage-overlays.c',
  'stage-rain.c',
  'stage-shots.c',
  'stage-units.c',
  'stage.c',
  'target.c',
  'terrain.c',
)

render_dependencies = [engine_dep, gio_dep, epoxy_dep, cglm_dep, dependency('cairo'), math_dep]
render_library = static_library('halden-render', render_sources, shader_resources,
  dependencies: render_dependencies,
)
render_dep = declare_dependency(link_with: render_library, dependencies: render_dependencies)
