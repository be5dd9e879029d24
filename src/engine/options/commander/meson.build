engine_sources += files(
  'commander.c',
)
