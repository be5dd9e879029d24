# test('production', executable('test-production', promise_source, ..., dependencies: [stage_dep, math_dep]), suite: 'options', kwargs: gtest)
