engine_sources += files(
  'road-damage.c',
  'fallback.c',
)
