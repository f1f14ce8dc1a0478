<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="trunk walls" tilewidth="32" tileheight="64" tilecount="48" columns="8">
 <image source="walls.png" width="256" height="384"/>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="160"/>
   <frame tileid="24" duration="160"/>
   <frame tileid="25" duration="160"/>
   <frame tileid="26" duration="160"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="130"/>
   <frame tileid="31" duration="130"/>
   <frame tileid="32" duration="130"/>
   <frame tileid="33" duration="130"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="130"/>
   <frame tileid="35" duration="130"/>
   <frame tileid="36" duration="130"/>
   <frame tileid="37" duration="130"/>
  </animation>
 </tile>
</tileset>
