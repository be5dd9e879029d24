foreach name : ['coverage', 'values']
  test('stats-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [stats_dep, gio_dep]),
    suite: 'stats',
    kwargs: gtest,
  )
endforeach
