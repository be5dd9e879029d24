datadir = get_option('datadir')
po_folder = meson.project_source_root() / 'po'

desktop_entry = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'applications',
)

# AppStream takes screenshots only from the web, and Halden has no site of its own. So they are
# commented out until whoever publishes a build says where the manual's figures are.
screenshots_url = get_option('screenshots_url')
screenshots = {'FIGURES': screenshots_url.replace('&', '&amp;'), 'BEGIN': '', 'END': ''}
if screenshots_url == ''
  screenshots = {'FIGURES': 'help/C/figures', 'BEGIN': '<!--', 'END': '-->'}
endif

metainfo = i18n.merge_file(
  input: configure_file(
    input: application_id + '.metainfo.xml.in',
    output: application_id + '.metainfo.xml.in',
    configuration: screenshots,
  ),
  output: application_id + '.metainfo.xml',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_types = i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'mime/packages',
)

# A system that lacks one of these tools has no such cache to refresh.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
