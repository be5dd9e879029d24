# A folder's tests are declared as test(NAME, program, suite: FOLDER, kwargs: gtest).
test_variables = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
}
gtest = {'env': test_variables, 'protocol': 'tap', 'timeout': 300}

# For tests that draw text: Fontconfig keeps what it allocates for the life of the process.
drawing_gtest = gtest + {'env': test_variables + {'LSAN_OPTIONS': 'detect_leaks=0'}}

# For a test that only measures text, and so can still be held to its own leaks.
lettering_gtest = gtest + {'env': test_variables + {
  'LSAN_OPTIONS': 'suppressions=' + (meson.current_source_dir() / 'font-leaks.supp'),
}}

subdir('helpers')
subdir('engine')
subdir('odds')
subdir('stats')
subdir('mapping')
subdir('study')
subdir('formats')
subdir('briefing')
subdir('chart')
subdir('report')
subdir('cli')
subdir('sweep')
subdir('whole-battle')
subdir('options')
subdir('soak')
subdir('fuzz')
subdir('manual')
subdir('desktop')
subdir('translation')

if get_option('gui')
  subdir('render')
  subdir('app')
endif

subdir('bench')
