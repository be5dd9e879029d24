test('paginate',
  executable('test-paginate', 'test-paginate.c', dependencies: [helpers_dep, report_dep]),
  suite: 'report',
  kwargs: gtest,
)

# Fontconfig keeps what it allocates for the life of the process.
test('report-export',
  executable('test-export', 'test-export.c', dependencies: [helpers_dep, report_dep]),
  suite: 'report',
  kwargs: gtest + {'env': test_variables + {'LSAN_OPTIONS': 'detect_leaks=0'}},
)
