tables = executable('test-tables', 'test-tables.c', 'mallard.c', dependencies: helpers_dep)

test('tables', tables, suite: 'manual', kwargs: gtest)
run_target('manual-tables', command: [tables, '--write'], env: test_variables)

test('commands', find_program('test-commands.py'), args: halden_cli, suite: 'manual', kwargs: drawing_gtest)
test('pages', find_program('test-pages.py'), suite: 'manual', kwargs: gtest)
test('layers', find_program('test-layers.py'), suite: 'manual', kwargs: gtest)
