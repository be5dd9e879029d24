# The yardstick is the same program in every kind of build.
floor_args = ['-O3', '-fno-lto', '-fno-sanitize=all']
if host_machine.cpu_family() == 'x86_64'
  floor_args += '-march=haswell'
endif
if cc.has_type('unsigned __int128')
  executable('floor', 'floor.c', c_args: floor_args, dependencies: math_dep)
endif

executable('battles', 'battles.c', dependencies: formats_dep)
executable('studies', 'studies.c', dependencies: [optimised_helpers_dep, report_dep])

configure_file(input: 'compiler.json.in', output: 'compiler.json',
  configuration: {'id': cc.get_id(), 'version': cc.version()},
)

executable('odds', 'odds.c', dependencies: table_dep)
