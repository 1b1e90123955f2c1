<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Dungeon values" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="tilewalk-dungeon-values.png" width="64" height="16"/>
 <tile id="0">
  <properties>
   <property name="name" value="Wall"/>
   <property name="solid" type="bool" value="true"/>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="Floor"/>
   <property name="value" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Carpet"/>
   <property name="value" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3" type="hazard">
  <properties>
   <property name="name" value="Pit"/>
   <property name="value" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
