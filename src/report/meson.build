report_sources = files(
  'change-words.c',
  'changes.c',
  'exhibit.c',
  'method.c',
  'parameters.c',
  'recipe.c',
)
report_needs = [briefing_dep, chart_dep, formats_dep]

report_library = static_library('halden-report', report_sources, dependencies: report_needs)
report_dep = declare_dependency(link_with: report_library, dependencies: report_needs)
