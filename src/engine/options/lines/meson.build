engine_sources += files(
  'fallback-check.c',
  'fallback.c',
  'garrison.c',
  'inspect.c',
  'position-plan.c',
  'road-damage.c',
  'road-index.c',
  'supply-lines.c',
)
