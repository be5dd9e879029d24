scenarios_dep = declare_dependency(
  link_with: static_library('test-scenarios', 'scenarios.c', dependencies: helpers_dep),
  dependencies: optimised_helpers_dep,
)

foreach name : ['drawn-maps', 'golden', 'maps', 'parameters', 'properties', 'starter']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: scenarios_dep),
    suite: 'whole-battle',
    kwargs: gtest,
  )
endforeach
