<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ui" tilewidth="16" tileheight="16" tilecount="116" columns="4">
 <image source="ui.png" width="64" height="464"/>
 <tile id="0">
  <properties>
   <property name="clip" value="icon_seed"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="clip" value="icon_firefly"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="clip" value="icon_firefly_empty"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="clip" value="icon_clock"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="clip" value="icon_skull"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="clip" value="icon_key_amber"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="clip" value="icon_key_teal"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="clip" value="icon_key_rose"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="clip" value="icon_relic"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="clip" value="icon_heart"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="clip" value="icon_heart_empty"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="clip" value="icon_lock"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="clip" value="icon_ghost"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="clip" value="cursor"/>
  </properties>
  <animation>
   <frame tileid="52" duration="110"/>
   <frame tileid="53" duration="110"/>
   <frame tileid="54" duration="110"/>
   <frame tileid="55" duration="110"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="clip" value="arrow_left"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="clip" value="arrow_right"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="clip" value="arrow_up"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="clip" value="arrow_down"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="clip" value="slider_full"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="clip" value="slider_empty"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="clip" value="node_locked"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="clip" value="node_open"/>
  </properties>
  <animation>
   <frame tileid="84" duration="300"/>
   <frame tileid="85" duration="300"/>
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="clip" value="node_done"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="clip" value="node_perfect"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="clip" value="node_dungeon"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="clip" value="mark_1"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="clip" value="mark_2"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="clip" value="mark_3"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="clip" value="mark_4"/>
  </properties>
 </tile>
</tileset>
