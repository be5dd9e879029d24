report_sources = files(
  'account.c',
  'batch-account.c',
  'change-words.c',
  'changes.c',
  'cohort-notices.c',
  'exhibit.c',
  'filter-words.c',
  'method.c',
  'parameters.c',
  'parts.c',
  'recipe.c',
  'run-guide.c',
  'tell-metrics.c',
  'tell-outcomes.c',
  'tell-runs.c',
  'wording.c',
)
report_needs = [briefing_dep, chart_dep, formats_dep]

report_library = static_library('halden-report', report_sources, dependencies: report_needs)
report_dep = declare_dependency(link_with: report_library, dependencies: report_needs)
