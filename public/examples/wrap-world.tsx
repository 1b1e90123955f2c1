<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Wrap world" tilewidth="30" tileheight="30" tilecount="5" columns="5">
 <image source="wrap-world.png" width="150" height="30"/>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
