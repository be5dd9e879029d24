# The shipped data is compiled in, so the programs run without being installed.
shipped_resources = gnome.compile_resources('shipped-resources', 'shipped.gresource.xml',
  c_name: 'hv_shipped',
)

# The maps and rulesets are installed as well, to be copied and changed.
install_subdir('rulesets', install_dir: get_option('datadir') / meson.project_name())
install_subdir('maps', install_dir: get_option('datadir') / meson.project_name())

if get_option('gui')
  icon_folder = get_option('datadir') / 'icons/hicolor'
  install_data('icons' / application_id + '.svg', install_dir: icon_folder / 'scalable/apps')
  install_data('icons' / application_id + '-symbolic.svg', install_dir: icon_folder / 'symbolic/apps')
  subdir('desktop')
endif
