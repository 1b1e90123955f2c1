<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Ground art" tilewidth="16" tileheight="16" tilecount="120" columns="8">
 <image source="tilewalk-ground.png" width="128" height="240"/>
</tileset>
