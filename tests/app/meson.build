# test-NAME.c, for each name. The first list needs no display.
model_tests = ['draft', 'session']
window_tests = [
  'batch',
  'battlefield',
  'editor',
  'files',
  'layout',
  'log',
  'panels',
  'playback',
]

harness = static_library('harness', 'harness.c', 'looking.c', 'plain-run.c',
  dependencies: [app_dep, dependency('x11')],
)
with_display = find_program('with-display.sh')

# GTK, Mesa and Fontconfig keep what they allocate for the life of the process.
window_variables = test_variables + {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/app',
  'LSAN_OPTIONS': 'detect_leaks=0',
}

foreach name : model_tests + window_tests
  program = executable('test-' + name, 'test-' + name + '.c',
    link_with: harness,
    dependencies: app_dep,
  )
  if name in model_tests
    test(name, program, suite: 'app', kwargs: gtest)
  else
    test(name, with_display,
      args: program,
      depends: app_schemas,
      suite: 'app',
      kwargs: gtest + {'env': window_variables},
    )
  endif
endforeach
