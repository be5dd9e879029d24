# test('lines', executable('test-lines', promise_source, ..., dependencies: [stage_dep, math_dep]), suite: 'options', kwargs: gtest)
