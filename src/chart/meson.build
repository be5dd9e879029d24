chart_dependencies = [engine_dep, stats_dep, gio_dep, pangocairo_dep, math_dep]

chart_library = static_library('halden-chart',
  'axes.c',
  'battle-chart.c',
  'canvas.c',
  'chart.c',
  'format.c',
  'legend.c',
  'line-chart.c',
  'map-bridges.c',
  'map-chart.c',
  'map-ground.c',
  'map-names.c',
  'map-relief.c',
  'map-units.c',
  'outcome-bar.c',
  'scale.c',
  'table.c',
  'theme.c',
  dependencies: chart_dependencies,
)

chart_dep = declare_dependency(link_with: chart_library, dependencies: chart_dependencies)
