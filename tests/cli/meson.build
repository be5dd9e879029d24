foreach name : ['batch', 'run', 'studies', 'usage']
  test('cli-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'program.c',
      dependencies: [helpers_dep, json_glib_dep],
    ),
    suite: 'cli',
    depends: halden_cli,
    kwargs: gtest,
  )
endforeach

test('cli-recipe',
  executable('test-recipe', 'test-recipe.c', 'program.c',
    dependencies: [helpers_dep, json_glib_dep, report_dep],
  ),
  suite: 'cli',
  depends: halden_cli,
  kwargs: gtest,
)
