<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Dungeon art" tilewidth="16" tileheight="16" tilecount="120" columns="8">
 <image source="tilewalk-dungeon.png" width="128" height="240"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="320"/>
   <frame tileid="114" duration="320"/>
  </animation>
 </tile>
</tileset>
