test('commander',
  executable('test-commander',
    promise_source,
    'test-care.c',
    'test-plans.c',
    'test-regions.c',
    'test-solver.c',
    dependencies: [stage_dep, math_dep],
  ),
  suite: 'options',
  kwargs: gtest,
)

test('commanded-battles',
  executable('test-commanded-battles', 'test-battles.c', dependencies: scenarios_dep),
  suite: 'options',
  kwargs: gtest,
)
