foreach name : ['batch', 'maps', 'nothing-lost', 'run', 'shards', 'studies', 'turning-points', 'usage']
  test('cli-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'program.c',
      dependencies: [helpers_dep, json_glib_dep],
    ),
    suite: 'cli',
    depends: halden_cli,
    kwargs: gtest,
  )
endforeach

foreach name : ['optimise', 'rank', 'recipe']
  test('cli-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'program.c',
      dependencies: [helpers_dep, json_glib_dep, report_dep],
    ),
    suite: 'cli',
    depends: halden_cli,
    kwargs: gtest,
  )
endforeach

test('cli-report',
  executable('test-report', 'test-report.c', 'program.c',
    dependencies: [helpers_dep, json_glib_dep, pangocairo_dep],
  ),
  suite: 'cli',
  depends: halden_cli,
  kwargs: drawing_gtest,
)

test('cli-odds',
  executable('test-odds', 'test-odds.c', 'program.c', dependencies: [helpers_dep, json_glib_dep]),
  suite: 'cli',
  depends: halden_cli,
  kwargs: drawing_gtest,
)

test('cli-balance',
  executable('test-balance', 'test-balance.c', 'program.c',
    dependencies: [helpers_dep, json_glib_dep, report_dep],
  ),
  suite: 'cli',
  depends: halden_cli,
  kwargs: gtest,
)
