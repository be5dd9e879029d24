engine_sources += files(
  'building.c',
  'engineers.c',
  'faces.c',
  'forts.c',
  'guns.c',
  'inspect.c',
  'reduction.c',
  'soundness.c',
)
