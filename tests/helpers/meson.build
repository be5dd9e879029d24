tests_root = include_directories('..')

helpers_library = static_library('test-helpers', 'drawn-maps.c', 'helpers.c', 'studies.c',
  'tools.c',
  include_directories: tests_root,
  dependencies: formats_dep,
)

# For programs that fight many battles, or must fight them with the very code that users get.
optimised_helpers_dep = declare_dependency(
  link_with: helpers_library,
  include_directories: tests_root,
  dependencies: formats_dep,
)
helpers_dep = declare_dependency(dependencies: optimised_helpers_dep, link_args: quick_link_args)
