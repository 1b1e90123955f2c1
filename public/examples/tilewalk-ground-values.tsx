<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Ground values" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="tilewalk-ground-values.png" width="64" height="16"/>
 <tile id="0">
  <properties>
   <property name="name" value="Ground"/>
   <property name="solid" type="bool" value="true"/>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1" type="ladder">
  <properties>
   <property name="name" value="Ladder"/>
   <property name="value" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2" type="oneway">
  <properties>
   <property name="name" value="Platform"/>
   <property name="value" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3" type="hazard">
  <properties>
   <property name="name" value="Spikes"/>
   <property name="value" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
