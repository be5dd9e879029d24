mapping_tests = [
  'differences',
  'edit',
  'forts',
  'heights',
  'problems',
  'region-borders',
]

foreach name : mapping_tests
  test('mapping-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: helpers_dep),
    suite: 'mapping',
    kwargs: gtest,
  )
endforeach
