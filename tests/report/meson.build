foreach name : ['batch-account', 'metric-rules', 'odds-account', 'ranking', 'summaries', 'turning']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', 'made-up.c',
      dependencies: [helpers_dep, report_dep],
    ),
    suite: 'report',
    kwargs: gtest,
  )
endforeach

subdir('comparing')
subdir('pages')
