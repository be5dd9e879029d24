tables = executable('test-tables', 'test-tables.c', dependencies: helpers_dep)

test('tables', tables, suite: 'manual', kwargs: gtest)
run_target('manual-tables', command: [tables, '--write'], env: test_variables)
