test('sweep-findings',
  executable('test-findings', 'test-findings.c', 'test-designs.c', '../report/made-up.c',
    dependencies: [helpers_dep, report_dep],
  ),
  suite: 'study',
  kwargs: gtest,
)

test('cli-sweep',
  executable('test-command', 'test-command.c', '../cli/program.c',
    dependencies: [helpers_dep, json_glib_dep, report_dep],
  ),
  suite: 'cli',
  depends: halden_cli,
  kwargs: gtest,
)
