executable('soak',
  'commander.c',
  'contest.c',
  'jams.c',
  'lanchester.c',
  'maps.c',
  'optimiser.c',
  'problems.c',
  'search.c',
  'shipped-maps.c',
  'soak.c',
  'soundness.c',
  'strategies.c',
  dependencies: [scenarios_dep, stage_dep, stats_dep, math_dep],
)

# Built here so that it is linted; `portability` builds it again with other compilers.
executable('bare-engine', 'bare-engine.c', dependencies: engine_dep)
