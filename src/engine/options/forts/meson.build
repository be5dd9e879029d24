engine_sources += files(
  'forts.c',
)
