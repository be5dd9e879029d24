# test('troops', executable('test-troops', promise_source, ..., dependencies: [stage_dep, math_dep]), suite: 'options', kwargs: gtest)
