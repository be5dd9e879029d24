# test-NAME.c, for each name. The first list needs no display.
model_tests = ['draft', 'map-history', 'odds-model', 'queue', 'scenario-b', 'session']
window_tests = [
  'batch',
  'battlefield',
  'bookmarks',
  'chart-tables',
  'compare',
  'controls',
  'desktop',
  'editor',
  'export',
  'files',
  'help',
  'interruptions',
  'keyboard',
  'layout',
  'log',
  'map-editor',
  'odds',
  'panels',
  'playback',
  'production',
  'recovery',
  'saving',
  'searches',
  'settings',
  'results',
  'studies',
  'turning-points',
  'typing',
  'undo',
  'what-matters',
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
    dependencies: [app_dep, helpers_dep],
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
  if name == 'controls'
    controls = program
  endif
endforeach

subdir('monkey')

test('accessibility', with_display,
  args: [files('test-accessibility.py'), halden],
  depends: app_schemas,
  suite: 'app',
  kwargs: gtest + {'env': window_variables + {'PYTHONPATH': meson.current_source_dir() / '../manual'}},
)

# Older GTK reads GDK_DEBUG, and newer GTK reads GDK_DISABLE.
foreach gl, run : {
  'gles': ['gl-gles', 'gl-api', ['-p', '/app/controls/it-draws-with-what-there-is']],
  'none': ['gl-disable', 'gl', []],
}
  switch = (dependency('gtk4').version().version_compare('>=4.16')
    ? {'GDK_DISABLE': run[1]}
    : {'GDK_DEBUG': run[0]})
  test('controls-gl-' + gl, with_display,
    args: [controls, run[2]],
    depends: app_schemas,
    suite: 'app',
    kwargs: gtest + {'env': window_variables + switch + {'HALDEN_TEST_GL': gl}},
  )
endforeach
