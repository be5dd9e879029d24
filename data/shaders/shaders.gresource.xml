<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/haldenvalley/Workbench/shaders">
    <file>common.glsl</file>
    <file>marker.vert</file>
    <file>screen.vert</file>
    <file>shadow.vert</file>
    <file>solid.vert</file>
    <file>veil.vert</file>
    <file>water.vert</file>
    <file>stain.vert</file>
    <file>late-shadow.frag</file>
    <file>shadow.frag</file>
    <file>sky.frag</file>
    <file>smooth.frag</file>
    <file>solid.frag</file>
    <file>veil.frag</file>
    <file>water.frag</file>
  </gresource>
</gresources>
