# test('forts', executable('test-forts', promise_source, ..., dependencies: [stage_dep, math_dep]), suite: 'options', kwargs: gtest)
