engine_sources += files(
  'audit.c',
  'costs.c',
  'inspect.c',
  'production.c',
  'replacements.c',
  'works.c',
)
