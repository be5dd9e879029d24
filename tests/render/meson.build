sitting_library = static_library('sitting', 'offscreen.c', 'sitting.c',
  dependencies: [render_dep, formats_dep],
)
sitting_dep = declare_dependency(
  link_with: sitting_library,
  include_directories: '.',
  dependencies: [render_dep, formats_dep],
)

executable('picture', 'picture.c', dependencies: sitting_dep)

foreach name : ['any-map', 'camera', 'frame', 'shaders', 'stage']
  program = executable('test-' + name, 'test-' + name + '.c',
    dependencies: [sitting_dep, helpers_dep],
  )
  test(name, program, suite: 'render', kwargs: gtest)
endforeach

# Mesa keeps its compiler's memory until the process ends.
test('pictures', executable('test-pictures', 'test-pictures.c', dependencies: sitting_dep),
  suite: 'render',
  kwargs: gtest + {'env': test_variables + {'ASAN_OPTIONS': 'detect_leaks=0'}},
)

test('options',
  executable('test-options', 'test-options.c', dependencies: [sitting_dep, chart_dep]),
  suite: 'render',
  kwargs: gtest + {'env': test_variables + {'ASAN_OPTIONS': 'detect_leaks=0'}},
)

executable('frames', '../bench/frames.c', dependencies: [sitting_dep, gtk_dep])
