<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dungeon held" tilewidth="96" tileheight="96" tilecount="12" columns="6" objectalignment="center">
 <image source="held.png" width="576" height="192"/>
 <tile id="0">
  <properties>
   <property name="clip" value="held_lantern"/>
  </properties>
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="clip" value="held_flare"/>
  </properties>
  <animation>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="60"/>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="80"/>
  </animation>
 </tile>
</tileset>
