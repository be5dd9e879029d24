foreach name : ['bookmarks', 'manual', 'map-file', 'scenario-file', 'study-file', 'values', 'variants', 'writers']
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      dependencies: [helpers_dep, json_glib_dep],
    ),
    suite: 'formats',
    kwargs: gtest,
  )
endforeach
