chart_tests = {
  'charts': ['samples.c'],
  'figures': [],
  'line-chart': [],
  'map-chart': [],
  'scale': [],
}

foreach name, sources : chart_tests
  program = executable('test-' + name, 'test-' + name + '.c', sources,
    dependencies: [chart_dep, formats_dep],
  )
  # Fontconfig keeps what it allocates for the life of the process.
  test(name, program,
    suite: 'chart',
    kwargs: gtest + {'env': test_variables + {'LSAN_OPTIONS': 'detect_leaks=0'}},
  )
endforeach
