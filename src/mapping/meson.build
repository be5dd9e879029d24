mapping_sources = files(
  'difference-words.c',
  'differences.c',
  'feature.c',
  'likeness.c',
  'problems-crossings.c',
  'problems-places.c',
  'problems-reach.c',
  'problems-river.c',
  'problems-roads.c',
  'problems-routes.c',
  'problems.c',
  'regions.c',
  'reshaping.c',
  'starter.c',
  'starter-forces.c',
  'starter-plan.c',
  'starter-scenery.c',
  'starter-ways.c',
)
mapping_needs = [engine_dep, gio_dep, math_dep]

mapping_library = static_library('halden-mapping', mapping_sources, dependencies: mapping_needs)
mapping_dep = declare_dependency(link_with: mapping_library, dependencies: mapping_needs)
