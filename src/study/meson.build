study_sources = files(
  'arm.c',
  'axis.c',
  'bands.c',
  'batch.c',
  'campaign.c',
  'changes.c',
  'cohort.c',
  'comparison.c',
  'contrast.c',
  'estimate.c',
  'fight.c',
  'opposition.c',
  'outcomes.c',
  'pairs.c',
  'run-details.c',
  'run.c',
  'runner.c',
  'scenario.c',
  'seeds.c',
  'selection.c',
  'shared-map.c',
  'spread.c',
  'study-task.c',
  'study.c',
  'sweep-design.c',
  'task-post.c',
  'verify.c',
  'tolls.c',
)
study_needs = [engine_dep, stats_dep, gio_dep, threads_dep]

study_library = static_library('halden-study', study_sources, dependencies: study_needs)
study_dep = declare_dependency(link_with: study_library, dependencies: study_needs)
