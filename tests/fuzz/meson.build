fuzz_needs = [scenarios_dep, report_dep, json_glib_dep, png_dep, dependency('zlib')]
source_root_args = ['-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())]

fuzz_targets_dep = declare_dependency(
  link_with: static_library('fuzz-targets',
    'exhibits.c',
    'mutate-json.c',
    'mutate-scenario.c',
    'mutate-study.c',
    'target-engine.c',
    'target-heights.c',
    'target-journal.c',
    'target-map.c',
    'target-odds.c',
    'target-scenario.c',
    'target-study.c',
    'target-typed.c',
    'targets.c',
    c_args: source_root_args,
    dependencies: fuzz_needs,
  ),
  compile_args: source_root_args,
  dependencies: fuzz_needs,
)

test('replay',
  executable('test-replay', 'test-replay.c', dependencies: [fuzz_targets_dep, helpers_dep]),
  suite: 'fuzz',
  kwargs: lettering_gtest,
)

# Every build compiles this, so that it is linted. Only libFuzzer can link it.
fuzzer_library = static_library('fuzzer', 'dictionary.c', 'fuzzer.c',
  dependencies: fuzz_targets_dep,
)
if get_option('fuzz')
  executable('fuzzer',
    link_whole: fuzzer_library,
    dependencies: fuzz_targets_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif
