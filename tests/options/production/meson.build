test('production',
  executable('test-production',
    promise_source,
    'scene.c',
    'test-books.c',
    'test-queue.c',
    'test-replacements.c',
    dependencies: [stage_dep, math_dep],
  ),
  suite: 'options',
  kwargs: gtest,
)

test('production-files',
  executable('test-production-files', 'test-files.c', dependencies: [helpers_dep, report_dep]),
  suite: 'options',
  kwargs: gtest,
)

test('production-battles',
  executable('test-production-battles', 'test-battles.c', dependencies: scenarios_dep),
  suite: 'options',
  kwargs: gtest,
)
