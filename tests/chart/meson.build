foreach name : ['line-chart', 'map-chart', 'scale']
  program = executable('test-' + name, 'test-' + name + '.c',
    dependencies: [chart_dep, formats_dep],
  )
  # Fontconfig keeps what it allocates for the life of the process.
  test(name, program,
    suite: 'chart',
    kwargs: gtest + {'env': test_variables + {'LSAN_OPTIONS': 'detect_leaks=0'}},
  )
endforeach
