engine_sources = files(
  'trig-tables.c',
)

engine_library = static_library('halden-engine', engine_sources,
  include_directories: source_root,
  override_options: ['c_std=c11'],
)

engine_dep = declare_dependency(link_with: engine_library, include_directories: source_root)
