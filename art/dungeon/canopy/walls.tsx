<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="canopy walls" tilewidth="32" tileheight="48" tilecount="40" columns="8">
 <image source="walls.png" width="256" height="240"/>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="2600"/>
   <frame tileid="6" duration="180"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="2600"/>
   <frame tileid="13" duration="180"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="180"/>
   <frame tileid="21" duration="180"/>
   <frame tileid="22" duration="180"/>
   <frame tileid="23" duration="180"/>
  </animation>
 </tile>
</tileset>
