<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="blocks" tilewidth="16" tileheight="16" tilecount="56" columns="4">
 <image source="blocks.png" width="64" height="224"/>
 <tile id="0">
  <properties>
   <property name="clip" value="lift_left"/>
  </properties>
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="clip" value="lift_middle"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="clip" value="lift_right"/>
  </properties>
  <animation>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="clip" value="lift_track"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="clip" value="crumble"/>
  </properties>
  <animation>
   <frame tileid="16" duration="1000"/>
   <frame tileid="17" duration="1000"/>
   <frame tileid="18" duration="1000"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="clip" value="crumble_shaking"/>
  </properties>
  <animation>
   <frame tileid="20" duration="50"/>
   <frame tileid="21" duration="50"/>
   <frame tileid="22" duration="50"/>
   <frame tileid="23" duration="50"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="clip" value="crumble_gone"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="clip" value="cracked"/>
  </properties>
  <animation>
   <frame tileid="28" duration="1000"/>
   <frame tileid="29" duration="1000"/>
   <frame tileid="30" duration="1000"/>
   <frame tileid="31" duration="1000"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="clip" value="gate_amber"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="clip" value="gate_teal"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="clip" value="gate_rose"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="clip" value="lock_amber"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="clip" value="lock_teal"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="clip" value="lock_rose"/>
  </properties>
 </tile>
</tileset>
