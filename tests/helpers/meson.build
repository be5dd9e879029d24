helpers_library = static_library('test-helpers', 'helpers.c', dependencies: formats_dep)
helpers_dep = declare_dependency(
  link_with: helpers_library,
  include_directories: include_directories('..'),
  dependencies: formats_dep,
)
