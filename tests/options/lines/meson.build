test('lines',
  executable('test-lines',
    promise_source,
    'test-fallback.c',
    'test-positions.c',
    'test-road-damage.c',
    'test-supply-lines.c',
    'lines-stage.c',
    dependencies: [stage_dep, math_dep],
  ),
  suite: 'options',
  kwargs: gtest,
)

test('lines-in-battle',
  executable('test-lines-in-battle', 'test-lines-in-battle.c', dependencies: scenarios_dep),
  suite: 'options',
  kwargs: gtest,
)
