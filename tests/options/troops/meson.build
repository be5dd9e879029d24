test('troops',
  executable('test-troops',
    promise_source,
    'test-combined-arms.c',
    'test-command-flood.c',
    'test-command-range.c',
    'test-fatigue.c',
    dependencies: [stage_dep, math_dep],
  ),
  suite: 'options',
  kwargs: gtest,
)

test('troops-in-battle',
  executable('test-troops-in-battle', 'test-troops-in-battle.c', dependencies: scenarios_dep),
  suite: 'options',
  kwargs: gtest,
)
