sitting_library = static_library('sitting', 'offscreen.c', 'sitting.c',
  dependencies: [render_dep, formats_dep],
)
sitting_dep = declare_dependency(
  link_with: sitting_library,
  include_directories: '.',
  dependencies: [render_dep, formats_dep],
)

executable('picture', 'picture.c', dependencies: sitting_dep)
