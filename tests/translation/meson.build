test('german', find_program('test-german.py'),
  args: [halden_cli, meson.project_build_root() / 'po'],
  suite: 'translation',
  kwargs: drawing_gtest,
)

test('complete', find_program('../../tools/update-translations'),
  args: '--check',
  suite: 'translation',
)
