test('paginate',
  executable('test-paginate', 'test-paginate.c', dependencies: [helpers_dep, report_dep]),
  suite: 'report',
  kwargs: gtest,
)

test('report-export',
  executable('test-export', 'test-export.c', dependencies: [helpers_dep, report_dep]),
  suite: 'report',
  kwargs: drawing_gtest,
)
