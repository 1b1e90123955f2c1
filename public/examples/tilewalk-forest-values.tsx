<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Forest values" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="tilewalk-forest-values.png" width="80" height="16"/>
 <tile id="0">
  <properties>
   <property name="name" value="Trees"/>
   <property name="solid" type="bool" value="true"/>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="Water"/>
   <property name="solid" type="bool" value="true"/>
   <property name="value" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Path"/>
   <property name="value" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Bridge"/>
   <property name="value" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="Flowers"/>
   <property name="value" type="int" value="5"/>
  </properties>
 </tile>
</tileset>
