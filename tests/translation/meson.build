test('german', find_program('test-german.py'),
  args: [halden_cli, meson.project_build_root() / 'po'],
  depends: catalogues,
  suite: 'translation',
  kwargs: gtest,
)
