test('proportion',
  executable('test-proportion', 'test-proportion.c', dependencies: [stats_dep, gio_dep]),
  suite: 'stats',
  kwargs: gtest,
)
