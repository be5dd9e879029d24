mapping_sources = files(
  'difference-words.c',
  'differences.c',
  'feature.c',
  'likeness.c',
  'problems.c',
  'reshaping.c',
)
mapping_needs = [engine_dep, gio_dep, math_dep]

mapping_library = static_library('halden-mapping', mapping_sources, dependencies: mapping_needs)
mapping_dep = declare_dependency(link_with: mapping_library, dependencies: mapping_needs)
