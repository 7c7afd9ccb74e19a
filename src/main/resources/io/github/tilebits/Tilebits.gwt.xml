<?xml version="1.0" encoding="UTF-8"?>
<!-- All of Tilebits but level files and the saving of masks. -->
<module>
  <inherits name="com.google.gwt.core.Core"/>

  <source path="terrain"/>
  <source path="masks" excludes="MaskStreams.java internal/io/**"/>
  <source path="sight"/>
  <source path="collide"/>
  <source path="nav"/>
  <source path="internal"/>

  <super-source path="gwt-super"/>
</module>
