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
  test(name, program,
    suite: 'chart',
    kwargs: drawing_gtest,
  )
endforeach
