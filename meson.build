project('halden', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release', 'b_lto=true'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

application_id = 'org.haldenvalley.Workbench'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wvla',
  ),
  language: 'c',
)

# libFuzzer is guided by all of our code, and stops at the first undefined behaviour.
# Tracing comparisons is slow, and tells little about text. Clang takes g_autoptr variables to be
# unused, and { NULL } to lack members.
if get_option('fuzz')
  add_project_arguments(
    '-fsanitize=fuzzer-no-link',
    '-fno-sanitize-coverage=trace-cmp,stack-depth',
    '-fno-sanitize-recover=all',
    '-Wno-missing-field-initializers',
    '-Wno-unused-variable',
    language: 'c',
  )
endif

source_root = include_directories('src')

config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('BINDIR', get_option('prefix') / get_option('bindir'))
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')

# Optimising the engine again in every test program would take longer than the tests. With GCC its
# objects can also hold finished code, which a link may use instead.
has_fat_objects = get_option('b_lto') and cc.get_id() == 'gcc'
fat_object_args = has_fat_objects ? ['-ffat-lto-objects'] : []
quick_link_args = has_fat_objects ? ['-fno-lto'] : []

# The version macros hold the code to what Debian 12 has, whatever it is built against.
# Everything that uses GLib can also include "config.h". Only the engine gains from link-time
# optimisation.
gio_dep = declare_dependency(
  dependencies: dependency('gio-2.0', version: '>= 2.74'),
  include_directories: include_directories('.'),
  compile_args: [
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  ] + cc.get_supported_arguments('-fno-lto'),
)
json_glib_dep = dependency('json-glib-1.0', version: '>= 1.6')
png_dep = dependency('libpng', version: '>= 1.6')
pangocairo_dep = dependency('pangocairo')

if get_option('gui')
  gtk_dep = declare_dependency(
    dependencies: [gio_dep, dependency('gtk4', version: '>= 4.8')],
    compile_args: '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  )
  adwaita_dep = declare_dependency(
    dependencies: [gtk_dep, dependency('libadwaita-1', version: '>= 1.2')],
    compile_args: '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  )
  panel_dep = dependency('libpanel-1', version: '>= 1.0')
  epoxy_dep = dependency('epoxy')
  cglm_dep = dependency('cglm', version: '>= 0.8')
endif

subdir('data')
subdir('po')
subdir('src')
subdir('data/completion')
subdir('data/man')
subdir('data/schemas')
if get_option('tests')
  subdir('tests')
endif
if get_option('gui')
  subdir('help')
endif
