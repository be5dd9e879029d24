chart_tests = {
  'any-map': [],
  'charts': ['samples.c'],
  'figures': [],
  'line-chart': [],
  'map-chart': [],
  'plan': [],
  'scale': [],
}

foreach name, sources : chart_tests
  program = executable('test-' + name, 'test-' + name + '.c', sources,
    dependencies: [chart_dep, helpers_dep],
  )
  test(name, program,
    suite: 'chart',
    kwargs: drawing_gtest,
  )
endforeach
