<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="halden">
  <schema id="org.haldenvalley.Workbench" path="/org/haldenvalley/Workbench/">
    <key name="window-size" type="(ii)">
      <default>(1440, 900)</default>
      <summary>Window size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="panels" type="a(ssub)">
      <default>[]</default>
      <summary>Where the panels are</summary>
      <description>For each, in order: its ID; its area (start, end, top, bottom, center or closed); its frame within the area; and whether it is in front. A panel that is not listed takes its default place.</description>
    </key>
    <key name="edges" type="a{s(bi)}">
      <default>{}</default>
      <summary>The edges of the dock</summary>
      <description>For each area, whether it is open, and its size in pixels.</description>
    </key>
    <key name="last-scenario" type="(ssb)">
      <default>('', '', false)</default>
      <summary>The scenario last in use</summary>
      <description>Its text as a scenario file; the URI of its file, if it has one; and whether it has unsaved changes.</description>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of recent files, latest first</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>The style: system, light or dark</summary>
    </key>
    <key name="notify" type="b">
      <default>true</default>
      <summary>Whether the end of a long study is notified</summary>
    </key>
    <key name="workers" type="u">
      <range min="0" max="1024"/>
      <default>0</default>
      <summary>How many battles a study fights at once</summary>
      <description>With 0, one for each processor core.</description>
    </key>
    <key name="batch-until-stable" type="b">
      <default>false</default>
      <summary>Whether a batch runs until it is stable</summary>
    </key>
    <key name="turning-moments" type="i">
      <range min="2" max="201"/>
      <default>21</default>
      <summary>The moments from which a study of turning points forks</summary>
    </key>
    <key name="turning-futures" type="i">
      <range min="1" max="10000"/>
      <default>200</default>
      <summary>The futures that it fights from each moment</summary>
    </key>
    <key name="balance-runs" type="i">
      <range min="1" max="100000"/>
      <default>200</default>
      <summary>The most runs for any value in the balance finder’s search</summary>
    </key>
    <key name="balance-validation-seeds" type="i">
      <range min="1" max="100000"/>
      <default>400</default>
      <summary>The seeds on which the balance finder confirms its answer</summary>
    </key>
    <key name="optimise-population" type="i">
      <range min="2" max="200"/>
      <default>24</default>
      <summary>The candidates in each of the optimiser’s generations</summary>
    </key>
    <key name="optimise-generations" type="i">
      <range min="1" max="200"/>
      <default>10</default>
      <summary>The optimiser’s generations</summary>
    </key>
    <key name="optimise-training-seeds" type="i">
      <range min="1" max="1000"/>
      <default>32</default>
      <summary>The seeds on which the optimiser’s candidates race</summary>
    </key>
    <key name="optimise-validation-seeds" type="i">
      <range min="1" max="1000000"/>
      <default>400</default>
      <summary>The seeds on which the optimiser’s winner is validated</summary>
    </key>
    <key name="batch-runs" type="i">
      <range min="1" max="1000000"/>
      <default>200</default>
      <summary>The runs in a batch of fixed size</summary>
    </key>
    <key name="batch-tolerance" type="i">
      <range min="1" max="250"/>
      <default>50</default>
      <summary>The tolerance of a stable batch, in tenths of a percentage point</summary>
    </key>
    <key name="batch-run-limit" type="i">
      <range min="100" max="1000000"/>
      <default>5000</default>
      <summary>The most runs in a batch that runs until it is stable</summary>
    </key>
    <key name="rank-variants" type="a(ss)">
      <default>[]</default>
      <summary>The variants to rank</summary>
      <description>Each as the command line gives it, and its notes.</description>
    </key>
    <key name="rank-side" type="u">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>The side to rank for: 0 is the attacker, and 1 the defender</summary>
    </key>
    <key name="rank-metric" type="s">
      <default>'winner'</default>
      <summary>The column to rank by</summary>
    </key>
    <key name="rank-runs" type="i">
      <range min="1" max="1000000"/>
      <default>200</default>
      <summary>The runs of each variant</summary>
    </key>
    <key name="sweep-axes" type="as">
      <default>[]</default>
      <summary>The keys of a sweep, each with its values</summary>
    </key>
    <key name="sweep-hypercube" type="b">
      <default>false</default>
      <summary>Whether a sweep is a Latin hypercube</summary>
    </key>
    <key name="sweep-points" type="i">
      <range min="2" max="10000"/>
      <default>100</default>
      <summary>The points of a Latin hypercube</summary>
    </key>
    <key name="sweep-runs" type="i">
      <range min="1" max="1000000"/>
      <default>100</default>
      <summary>The runs at each point of a grid</summary>
    </key>
    <key name="sweep-hypercube-runs" type="i">
      <range min="1" max="1000000"/>
      <default>20</default>
      <summary>The runs at each point of a Latin hypercube</summary>
    </key>
    <key name="sweep-metric" type="s">
      <default>'winner'</default>
      <summary>The column that a sweep is about</summary>
    </key>
    <key name="sensitivity-morris" type="b">
      <default>false</default>
      <summary>Whether a sensitivity study is a Morris screening</summary>
    </key>
    <key name="sensitivity-exceptions" type="as">
      <default>[]</default>
      <summary>The parameters that a sensitivity study leaves out, and the statistics that it adds</summary>
    </key>
    <key name="sensitivity-paths" type="i">
      <range min="2" max="5000"/>
      <default>10</default>
      <summary>The paths of a Morris screening</summary>
    </key>
    <key name="sensitivity-runs" type="i">
      <range min="1" max="1000000"/>
      <default>100</default>
      <summary>The runs at each point of a tornado</summary>
    </key>
    <key name="sensitivity-morris-runs" type="i">
      <range min="1" max="1000000"/>
      <default>20</default>
      <summary>The runs at each point of a Morris screening</summary>
    </key>
    <key name="sensitivity-metric" type="s">
      <default>'winner'</default>
      <summary>The column that a sensitivity study is about</summary>
    </key>
    <key name="compare-until-decided" type="b">
      <default>false</default>
      <summary>Whether a comparison runs until it is decided</summary>
    </key>
    <key name="compare-pairs" type="i">
      <range min="1" max="1000000"/>
      <default>200</default>
      <summary>Pairs in a comparison of fixed size</summary>
    </key>
    <key name="compare-pair-limit" type="i">
      <range min="1" max="1000000"/>
      <default>5000</default>
      <summary>The most pairs in a comparison that runs until it is decided</summary>
    </key>
    <key name="compare-margin" type="i">
      <range min="0" max="500"/>
      <default>50</default>
      <summary>A difference too small to matter, in tenths of a percentage point</summary>
    </key>
    <key name="scenario-b" type="(ss)">
      <default>('', '')</default>
      <summary>Scenario B</summary>
      <description>Its text as a scenario file, and that of the scenario it was copied from, if it is a copy.</description>
    </key>
    <key name="scenario-b-file" type="(sb)">
      <default>('', true)</default>
      <summary>The URI of scenario B’s file, and whether B has unsaved changes</summary>
    </key>
    <key name="odds-battle" type="(sb)">
      <default>('', false)</default>
      <summary>The odds calculator’s battle</summary>
      <description>Its text as a file, and whether it has unsaved changes.</description>
    </key>
    <key name="export-format" type="s">
      <default>'pdf'</default>
      <summary>Format of reports</summary>
      <description>pdf, png, svg or csv.</description>
    </key>
    <key name="export-paper" type="s">
      <default>''</default>
      <summary>Paper of PDF reports</summary>
      <description>a4 or letter; empty for the locale’s.</description>
    </key>
    <key name="export-scale" type="i">
      <range min="1" max="6"/>
      <default>2</default>
      <summary>Scale of PNG reports</summary>
    </key>
    <key name="show-supply" type="b">
      <default>false</default>
      <summary>Show supply lines and radii</summary>
    </key>
    <key name="show-places" type="b">
      <default>true</default>
      <summary>Show place names</summary>
    </key>
    <key name="show-markers" type="b">
      <default>true</default>
      <summary>Show unit markers</summary>
    </key>
    <key name="show-danger" type="b">
      <default>true</default>
      <summary>Show who is under fire, pinned, cut off, tired or out of command</summary>
    </key>
    <key name="show-commander" type="b">
      <default>true</default>
      <summary>Show the regions, plans and assignments of adaptive commanders</summary>
    </key>
    <key name="show-command-area" type="b">
      <default>true</default>
      <summary>Show each side’s area of command</summary>
    </key>
    <key name="show-pairs" type="b">
      <default>true</default>
      <summary>Show the links between units that support each other</summary>
    </key>
    <key name="show-positions" type="b">
      <default>true</default>
      <summary>Show the defender’s positions and their supply roads</summary>
    </key>
    <key name="show-entries" type="b">
      <default>true</default>
      <summary>Show where production’s units enter</summary>
    </key>
  </schema>
</schemalist>
