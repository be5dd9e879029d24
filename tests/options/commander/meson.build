# test('commander', executable('test-commander', promise_source, ..., dependencies: [stage_dep, math_dep]), suite: 'options', kwargs: gtest)
