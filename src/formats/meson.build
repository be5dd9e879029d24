formats_sources = files(
  'batch-file.c',
  'csv.c',
  'decimal.c',
  'error.c',
  'faults.c',
  'input.c',
  'json-read.c',
  'json-tidy.c',
  'json-tree.c',
  'json-writer.c',
  'keys.c',
  'map-reader.c',
  'map-values.c',
  'map-writer.c',
  'output.c',
  'params-file.c',
  'run-row.c',
  'scenario-file.c',
  'shipped.c',
  'units-file.c',
  'values.c',
  'words.c',
)

formats_library = static_library('halden-formats', formats_sources, shipped_resources,
  dependencies: [study_dep, json_glib_dep],
)
formats_dep = declare_dependency(link_with: formats_library, dependencies: study_dep)
