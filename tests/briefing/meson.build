foreach name : ['secrets', 'wording']
  program = executable('test-' + name, 'test-' + name + '.c', 'reading.c',
    dependencies: [briefing_dep, formats_dep],
  )
  test(name, program, suite: 'briefing', kwargs: gtest)
endforeach
