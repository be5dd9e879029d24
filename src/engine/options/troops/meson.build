engine_sources += files(
  'command-range.c',
  'fatigue.c',
  'combined-arms.c',
)
