engine_sources += files(
  'allocation.c',
  'care.c',
  'commander.c',
  'inspect.c',
  'placement.c',
  'plans.c',
  'recollection.c',
  'solver.c',
  'strength.c',
)
