table_dep = declare_dependency(
  link_with: static_library('test-table', 'table.c',
    include_directories: tests_root,
    dependencies: [formats_dep, odds_dep],
  ),
  include_directories: tests_root,
  dependencies: [formats_dep, odds_dep],
)

foreach name : ['properties', 'rules']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: table_dep),
    suite: 'odds',
    kwargs: gtest,
  )
endforeach
