<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="roots walls" tilewidth="32" tileheight="64" tilecount="48" columns="8">
 <image source="walls.png" width="256" height="384"/>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="320"/>
   <frame tileid="23" duration="320"/>
   <frame tileid="24" duration="320"/>
   <frame tileid="25" duration="320"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="80"/>
   <frame tileid="29" duration="80"/>
   <frame tileid="30" duration="80"/>
   <frame tileid="31" duration="80"/>
   <frame tileid="32" duration="80"/>
   <frame tileid="33" duration="80"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="80"/>
   <frame tileid="35" duration="80"/>
   <frame tileid="36" duration="80"/>
   <frame tileid="37" duration="80"/>
   <frame tileid="38" duration="80"/>
   <frame tileid="39" duration="80"/>
  </animation>
 </tile>
</tileset>
