<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Forest art" tilewidth="16" tileheight="16" tilecount="264" columns="8">
 <image source="tilewalk-forest.png" width="128" height="528"/>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="320"/>
   <frame tileid="248" duration="320"/>
   <frame tileid="249" duration="320"/>
   <frame tileid="250" duration="320"/>
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="320"/>
   <frame tileid="251" duration="320"/>
   <frame tileid="252" duration="320"/>
   <frame tileid="253" duration="320"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="320"/>
   <frame tileid="254" duration="320"/>
   <frame tileid="255" duration="320"/>
   <frame tileid="256" duration="320"/>
  </animation>
 </tile>
</tileset>
