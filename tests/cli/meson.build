foreach name : ['batch', 'run', 'usage']
  test('cli-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'program.c',
      dependencies: [helpers_dep, json_glib_dep],
    ),
    suite: 'cli',
    depends: halden_cli,
    kwargs: gtest,
  )
endforeach
