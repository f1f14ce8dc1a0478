<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="portals" tilewidth="48" tileheight="48" tilecount="12" columns="4" objectalignment="bottom">
 <image source="portals.png" width="192" height="144"/>
 <tile id="0" type="exit">
  <properties>
   <property name="clip" value="exit"/>
  </properties>
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
  </animation>
 </tile>
 <tile id="4" type="door">
  <properties>
   <property name="clip" value="door"/>
  </properties>
  <animation>
   <frame tileid="4" duration="220"/>
   <frame tileid="5" duration="220"/>
   <frame tileid="6" duration="220"/>
   <frame tileid="7" duration="220"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="clip" value="door_done"/>
  </properties>
  <animation>
   <frame tileid="8" duration="220"/>
   <frame tileid="9" duration="220"/>
   <frame tileid="10" duration="220"/>
   <frame tileid="11" duration="220"/>
  </animation>
 </tile>
</tileset>
