<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="blocks" tilewidth="16" tileheight="16" tilecount="128" columns="8">
 <image source="blocks.png" width="128" height="256"/>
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
 <tile id="8">
  <properties>
   <property name="clip" value="lift_middle"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="clip" value="lift_right"/>
  </properties>
  <animation>
   <frame tileid="16" duration="60"/>
   <frame tileid="17" duration="60"/>
   <frame tileid="18" duration="60"/>
   <frame tileid="19" duration="60"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="clip" value="lift_track"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="clip" value="crumble"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="clip" value="crumble_shaking"/>
  </properties>
  <animation>
   <frame tileid="40" duration="50"/>
   <frame tileid="41" duration="50"/>
   <frame tileid="42" duration="50"/>
   <frame tileid="43" duration="50"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="clip" value="crumble_gone"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="clip" value="cracked"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="clip" value="cracked_b"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="clip" value="gate_amber"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="clip" value="gate_teal"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="clip" value="gate_rose"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="clip" value="lock_amber"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="clip" value="lock_teal"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="clip" value="lock_rose"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="clip" value="updraft"/>
  </properties>
  <animation>
   <frame tileid="120" duration="40"/>
   <frame tileid="121" duration="40"/>
   <frame tileid="122" duration="40"/>
   <frame tileid="123" duration="40"/>
   <frame tileid="124" duration="40"/>
   <frame tileid="125" duration="40"/>
   <frame tileid="126" duration="40"/>
   <frame tileid="127" duration="40"/>
  </animation>
 </tile>
</tileset>
