foreach name : [
  'bookmarks', 'every-kind', 'journal', 'manual', 'map-file', 'odds-file', 'scenario-file', 'study-file',
  'values', 'variants', 'writers',
]
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      dependencies: [helpers_dep, json_glib_dep],
    ),
    suite: 'formats',
    kwargs: gtest,
  )
endforeach

test('height-image',
  executable('test-height-image', 'test-height-image.c', dependencies: [helpers_dep, png_dep]),
  suite: 'formats',
  kwargs: gtest,
)
