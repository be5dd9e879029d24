engine_sources += files(
  'production.c',
)
