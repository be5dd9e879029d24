engine_sources = files(
  'geometry.c',
  'inspect-names.c',
  'keys.c',
  'map-clearance.c',
  'map-ground.c',
  'map-terrain.c',
  'map-ways.c',
  'map.c',
  'names.c',
  'params.c',
  'trig-tables.c',
  'unit-types.c',
)

engine_library = static_library('halden-engine', engine_sources,
  include_directories: source_root,
  override_options: ['c_std=c11'],
)

engine_dep = declare_dependency(link_with: engine_library, include_directories: source_root)
