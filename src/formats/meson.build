formats_sources = files(
  'error.c',
)

formats_library = static_library('halden-formats', formats_sources, shipped_resources,
  dependencies: [study_dep, json_glib_dep],
)
formats_dep = declare_dependency(link_with: formats_library, dependencies: study_dep)
