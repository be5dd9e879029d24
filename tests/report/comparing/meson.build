test('comparing',
  executable('test-comparing', 'battle.c', 'changes.c', 'main.c', 'maps.c', 'side-by-side.c',
    'verdicts.c',
    dependencies: [helpers_dep, report_dep],
  ),
  suite: 'report',
  kwargs: lettering_gtest,
)
