# These share the manual's way of reporting.
desktop_test = gtest + {'env': test_variables + {'PYTHONPATH': meson.current_source_dir() / '../manual'}}
programs = [halden_cli] + (get_option('gui') ? [halden] : [])

test('completion', find_program('test-completion.py'),
  args: programs,
  suite: 'desktop',
  kwargs: desktop_test,
)
test('man', find_program('test-man.py'),
  args: [meson.project_build_root() / 'data/man', programs],
  depends: cli_man_page,
  suite: 'desktop',
  kwargs: desktop_test,
)
test('schemas', find_program('test-schemas.py'),
  args: [halden_cli, schemas],
  suite: 'desktop',
  kwargs: desktop_test,
)
test('odds-schemas', find_program('test-odds-schemas.py'),
  args: [halden_cli, schemas],
  suite: 'desktop',
  kwargs: desktop_test,
)

if get_option('gui')
  test('entries', find_program('test-entries.py'),
    args: [halden_cli, desktop_entry, metainfo, mime_types],
    suite: 'desktop',
    kwargs: desktop_test,
  )
endif
