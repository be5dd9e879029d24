editing_sources = files(
  'edit/brush.c',
  'edit/lists.c',
  'edit/moves.c',
  'edit/pick.c',
  'edit/properties.c',
  'edit/river.c',
  'edit/roads.c',
  'edit/tools.c',
)
mapping_sources = editing_sources + files(
  'difference-words.c',
  'differences.c',
  'expanses.c',
  'feature.c',
  'forts.c',
  'likeness.c',
  'list-words.c',
  'problems-crossings.c',
  'problems-forts.c',
  'problems-places.c',
  'problems-reach.c',
  'problems-river.c',
  'problems-roads.c',
  'problems-routes.c',
  'problems.c',
  'region-borders.c',
  'reshaping.c',
  'starter.c',
  'starter-forces.c',
  'starter-scheme.c',
  'starter-scenery.c',
  'starter-ways.c',
)
mapping_needs = [engine_dep, gio_dep, math_dep]

mapping_library = static_library('halden-mapping', mapping_sources, dependencies: mapping_needs)
mapping_dep = declare_dependency(link_with: mapping_library, dependencies: mapping_needs)
