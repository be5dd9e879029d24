engine_sources += files(
  'combined-arms.c',
  'command-flood.c',
  'command-range.c',
  'fatigue.c',
  'inspect.c',
)
