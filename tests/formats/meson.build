foreach name : ['bookmarks', 'manual', 'map-file', 'scenario-file', 'values', 'writers']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: helpers_dep),
    suite: 'formats',
    kwargs: gtest,
  )
endforeach
