mapping_tests = [
  'differences',
  'edit',
  'heights',
  'problems',
]

foreach name : mapping_tests
  test('mapping-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: helpers_dep),
    suite: 'mapping',
    kwargs: gtest,
  )
endforeach
