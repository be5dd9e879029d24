<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/shipped">
    <file>units.json</file>
    <file>maps/halden-valley.map.json</file>
    <file>maps/raven-gorge.map.json</file>
    <file>maps/sallow-plain.map.json</file>
    <file>scenarios/default.scenario.json</file>
    <file>scenarios/air-superiority.scenario.json</file>
    <file>scenarios/artillery-duel.scenario.json</file>
    <file>scenarios/both-bridges-down.scenario.json</file>
    <file>scenarios/infantry-battle.scenario.json</file>
    <file>scenarios/largest-battle.scenario.json</file>
    <file>scenarios/morning-fog.scenario.json</file>
    <file>scenarios/night-assault.scenario.json</file>
    <file>scenarios/race-to-the-bridges.scenario.json</file>
    <file>scenarios/raven-gorge.scenario.json</file>
    <file>scenarios/round-the-flanks.scenario.json</file>
    <file>scenarios/sallow-plain.scenario.json</file>
    <file>scenarios/starved-attacker.scenario.json</file>
    <file>scenarios/wet-crossing.scenario.json</file>
  </gresource>
</gresources>
