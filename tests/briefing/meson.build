foreach name : ['any-map', 'rules', 'secrets', 'wording']
  program = executable('test-' + name, 'test-' + name + '.c', 'reading.c',
    dependencies: [briefing_dep, helpers_dep],
  )
  test(name, program, suite: 'briefing', kwargs: gtest)
endforeach
