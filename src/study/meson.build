study_sources = files(
  'batch-task.c',
  'batch.c',
  'runner.c',
  'scenario.c',
  'seeds.c',
  'shared-map.c',
)
study_needs = [engine_dep, stats_dep, gio_dep, threads_dep]

study_library = static_library('halden-study', study_sources, dependencies: study_needs)
study_dep = declare_dependency(link_with: study_library, dependencies: study_needs)
