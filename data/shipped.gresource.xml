<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/shipped">
    <file>units.json</file>
    <file>maps/halden-valley.map.json</file>
    <file>scenarios/default.scenario.json</file>
    <file>scenarios/wet-crossing.scenario.json</file>
  </gresource>
</gresources>
