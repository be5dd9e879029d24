stage_dep = declare_dependency(
  link_with: static_library('test-stage', 'stage.c', 'stage-set.c',
    include_directories: tests_root,
    dependencies: [engine_dep, gio_dep],
  ),
  include_directories: tests_root,
  dependencies: [engine_dep, gio_dep],
)

test('rules',
  executable('test-rules',
    'promise.c',
    'test-objective.c',
    dependencies: [stage_dep, math_dep],
  ),
  suite: 'engine',
  kwargs: gtest,
)
