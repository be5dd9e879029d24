foreach name : ['batch', 'comparison', 'run', 'runner', 'scenario', 'search', 'seeds']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: helpers_dep),
    suite: 'study',
    kwargs: gtest,
  )
endforeach

test('homing',
  executable('test-homing', 'test-homing.c', dependencies: helpers_dep),
  suite: 'study',
  kwargs: gtest,
)
