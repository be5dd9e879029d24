# The unit table, maps and scenarios are compiled in, so the programs run without being installed.
shipped_resources = gnome.compile_resources('shipped-resources', 'shipped.gresource.xml',
  c_name: 'hv_shipped',
)
