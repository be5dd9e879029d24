<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/haldenvalley/Workbench">
    <file>style.css</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
    <file>window.ui</file>
    <file>export/dialog.ui</file>
    <file>odds/toolbar.ui</file>
    <file>panels/battlefield.ui</file>
    <file>panels/compare.ui</file>
    <file>panels/inspector.ui</file>
    <file>panels/log.ui</file>
    <file>panels/map-editor.ui</file>
    <file>panels/odds.ui</file>
    <file>panels/parameters.ui</file>
    <file>panels/production.ui</file>
    <file>panels/studies.ui</file>
    <file>panels/results.ui</file>
    <file>production/entry-row.ui</file>
    <file>results/replay-bar.ui</file>
    <file>results/run-list.ui</file>
    <file>panels/twin.ui</file>
    <file>twin/arm-view.ui</file>
    <file>widgets/bookmarks.ui</file>
    <file>widgets/conditions.ui</file>
    <file>widgets/result-overlay.ui</file>
    <file>widgets/transport.ui</file>
  </gresource>
  <gresource prefix="/org/haldenvalley/Workbench/icons/scalable/actions">
    <file alias="halden-balance-symbolic.svg">icons/halden-balance-symbolic.svg</file>
    <file alias="halden-batch-symbolic.svg">icons/halden-batch-symbolic.svg</file>
    <file alias="halden-battlefield-symbolic.svg">icons/halden-battlefield-symbolic.svg</file>
    <file alias="halden-bookmark-symbolic.svg">icons/halden-bookmark-symbolic.svg</file>
    <file alias="halden-camera-symbolic.svg">icons/halden-camera-symbolic.svg</file>
    <file alias="halden-charts-symbolic.svg">icons/halden-charts-symbolic.svg</file>
    <file alias="halden-compare-symbolic.svg">icons/halden-compare-symbolic.svg</file>
    <file alias="halden-critical-symbolic.svg">icons/halden-critical-symbolic.svg</file>
    <file alias="halden-dice-symbolic.svg">icons/halden-dice-symbolic.svg</file>
    <file alias="halden-draw-symbolic.svg">icons/halden-draw-symbolic.svg</file>
    <file alias="halden-forces-symbolic.svg">icons/halden-forces-symbolic.svg</file>
    <file alias="halden-good-symbolic.svg">icons/halden-good-symbolic.svg</file>
    <file alias="halden-inspector-symbolic.svg">icons/halden-inspector-symbolic.svg</file>
    <file alias="halden-layers-symbolic.svg">icons/halden-layers-symbolic.svg</file>
    <file alias="halden-locked-symbolic.svg">icons/halden-locked-symbolic.svg</file>
    <file alias="halden-log-symbolic.svg">icons/halden-log-symbolic.svg</file>
    <file alias="halden-low-symbolic.svg">icons/halden-low-symbolic.svg</file>
    <file alias="halden-map-editor-symbolic.svg">icons/halden-map-editor-symbolic.svg</file>
    <file alias="halden-met-symbolic.svg">icons/halden-met-symbolic.svg</file>
    <file alias="halden-objective-symbolic.svg">icons/halden-objective-symbolic.svg</file>
    <file alias="halden-optimise-symbolic.svg">icons/halden-optimise-symbolic.svg</file>
    <file alias="halden-parameters-symbolic.svg">icons/halden-parameters-symbolic.svg</file>
    <file alias="halden-picture-symbolic.svg">icons/halden-picture-symbolic.svg</file>
    <file alias="halden-production-symbolic.svg">icons/halden-production-symbolic.svg</file>
    <file alias="halden-rank-symbolic.svg">icons/halden-rank-symbolic.svg</file>
    <file alias="halden-results-symbolic.svg">icons/halden-results-symbolic.svg</file>
    <file alias="halden-sensitivity-symbolic.svg">icons/halden-sensitivity-symbolic.svg</file>
    <file alias="halden-step-back-symbolic.svg">icons/halden-step-back-symbolic.svg</file>
    <file alias="halden-step-forward-symbolic.svg">icons/halden-step-forward-symbolic.svg</file>
    <file alias="halden-studies-symbolic.svg">icons/halden-studies-symbolic.svg</file>
    <file alias="halden-swap-symbolic.svg">icons/halden-swap-symbolic.svg</file>
    <file alias="halden-sweep-symbolic.svg">icons/halden-sweep-symbolic.svg</file>
    <file alias="halden-tool-bridge-symbolic.svg">icons/halden-tool-bridge-symbolic.svg</file>
    <file alias="halden-tool-building-symbolic.svg">icons/halden-tool-building-symbolic.svg</file>
    <file alias="halden-tool-deploy-symbolic.svg">icons/halden-tool-deploy-symbolic.svg</file>
    <file alias="halden-tool-entry-symbolic.svg">icons/halden-tool-entry-symbolic.svg</file>
    <file alias="halden-tool-field-symbolic.svg">icons/halden-tool-field-symbolic.svg</file>
    <file alias="halden-tool-ford-symbolic.svg">icons/halden-tool-ford-symbolic.svg</file>
    <file alias="halden-tool-fort-symbolic.svg">icons/halden-tool-fort-symbolic.svg</file>
    <file alias="halden-tool-lower-symbolic.svg">icons/halden-tool-lower-symbolic.svg</file>
    <file alias="halden-tool-place-symbolic.svg">icons/halden-tool-place-symbolic.svg</file>
    <file alias="halden-tool-raise-symbolic.svg">icons/halden-tool-raise-symbolic.svg</file>
    <file alias="halden-tool-river-symbolic.svg">icons/halden-tool-river-symbolic.svg</file>
    <file alias="halden-tool-road-symbolic.svg">icons/halden-tool-road-symbolic.svg</file>
    <file alias="halden-tool-select-symbolic.svg">icons/halden-tool-select-symbolic.svg</file>
    <file alias="halden-tool-track-symbolic.svg">icons/halden-tool-track-symbolic.svg</file>
    <file alias="halden-tool-waypoint-symbolic.svg">icons/halden-tool-waypoint-symbolic.svg</file>
    <file alias="halden-tool-wood-symbolic.svg">icons/halden-tool-wood-symbolic.svg</file>
    <file alias="halden-turning-points-symbolic.svg">icons/halden-turning-points-symbolic.svg</file>
    <file alias="halden-twin-symbolic.svg">icons/halden-twin-symbolic.svg</file>
    <file alias="halden-unit-aaa-symbolic.svg">icons/units/halden-unit-aaa-symbolic.svg</file>
    <file alias="halden-unit-air-transport-symbolic.svg">icons/units/halden-unit-air-transport-symbolic.svg</file>
    <file alias="halden-unit-artillery-symbolic.svg">icons/units/halden-unit-artillery-symbolic.svg</file>
    <file alias="halden-unit-battleship-symbolic.svg">icons/units/halden-unit-battleship-symbolic.svg</file>
    <file alias="halden-unit-bomber-symbolic.svg">icons/units/halden-unit-bomber-symbolic.svg</file>
    <file alias="halden-unit-carrier-symbolic.svg">icons/units/halden-unit-carrier-symbolic.svg</file>
    <file alias="halden-unit-cruiser-symbolic.svg">icons/units/halden-unit-cruiser-symbolic.svg</file>
    <file alias="halden-unit-destroyer-symbolic.svg">icons/units/halden-unit-destroyer-symbolic.svg</file>
    <file alias="halden-unit-fighter-symbolic.svg">icons/units/halden-unit-fighter-symbolic.svg</file>
    <file alias="halden-unit-infantry-symbolic.svg">icons/units/halden-unit-infantry-symbolic.svg</file>
    <file alias="halden-unit-mechanized-infantry-symbolic.svg">icons/units/halden-unit-mechanized-infantry-symbolic.svg</file>
    <file alias="halden-unit-submarine-symbolic.svg">icons/units/halden-unit-submarine-symbolic.svg</file>
    <file alias="halden-unit-tactical-bomber-symbolic.svg">icons/units/halden-unit-tactical-bomber-symbolic.svg</file>
    <file alias="halden-unit-tank-symbolic.svg">icons/units/halden-unit-tank-symbolic.svg</file>
    <file alias="halden-unit-transport-symbolic.svg">icons/units/halden-unit-transport-symbolic.svg</file>
    <file alias="halden-unknown-symbolic.svg">icons/halden-unknown-symbolic.svg</file>
    <file alias="halden-unlocked-symbolic.svg">icons/halden-unlocked-symbolic.svg</file>
    <file alias="halden-unmet-symbolic.svg">icons/halden-unmet-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/haldenvalley/Workbench/icons/scalable/apps">
    <file alias="org.haldenvalley.Workbench.svg">icons/org.haldenvalley.Workbench.svg</file>
  </gresource>
</gresources>
