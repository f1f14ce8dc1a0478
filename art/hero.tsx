<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hero" tilewidth="48" tileheight="48" tilecount="120" columns="8" objectalignment="bottom">
 <image source="hero.png" width="384" height="720"/>
 <tile id="0">
  <properties>
   <property name="clip" value="hero_idle"/>
  </properties>
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="160"/>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="160"/>
   <frame tileid="0" duration="90"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="160"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="clip" value="hero_run"/>
  </properties>
  <animation>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
   <frame tileid="12" duration="60"/>
   <frame tileid="13" duration="60"/>
   <frame tileid="14" duration="60"/>
   <frame tileid="15" duration="60"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="clip" value="hero_rise"/>
  </properties>
  <animation>
   <frame tileid="16" duration="80"/>
   <frame tileid="17" duration="80"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="clip" value="hero_apex"/>
  </properties>
  <animation>
   <frame tileid="24" duration="90"/>
   <frame tileid="25" duration="90"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="clip" value="hero_fall"/>
  </properties>
  <animation>
   <frame tileid="32" duration="70"/>
   <frame tileid="33" duration="70"/>
   <frame tileid="34" duration="70"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="clip" value="hero_glide"/>
  </properties>
  <animation>
   <frame tileid="40" duration="110"/>
   <frame tileid="41" duration="110"/>
   <frame tileid="42" duration="110"/>
   <frame tileid="43" duration="110"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="clip" value="hero_dive"/>
  </properties>
  <animation>
   <frame tileid="48" duration="50"/>
   <frame tileid="49" duration="50"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="clip" value="hero_land"/>
  </properties>
  <animation>
   <frame tileid="56" duration="60"/>
   <frame tileid="57" duration="50"/>
   <frame tileid="58" duration="50"/>
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="clip" value="hero_jump"/>
  </properties>
  <animation>
   <frame tileid="64" duration="50"/>
   <frame tileid="65" duration="50"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="clip" value="hero_skid"/>
  </properties>
  <animation>
   <frame tileid="72" duration="60"/>
   <frame tileid="73" duration="60"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="clip" value="hero_look_up"/>
  </properties>
  <animation>
   <frame tileid="80" duration="320"/>
   <frame tileid="81" duration="320"/>
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="clip" value="hero_look_down"/>
  </properties>
  <animation>
   <frame tileid="88" duration="320"/>
   <frame tileid="89" duration="320"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="clip" value="hero_death"/>
  </properties>
  <animation>
   <frame tileid="96" duration="50"/>
   <frame tileid="97" duration="90"/>
   <frame tileid="98" duration="50"/>
   <frame tileid="99" duration="50"/>
   <frame tileid="100" duration="60"/>
   <frame tileid="101" duration="60"/>
   <frame tileid="102" duration="60"/>
   <frame tileid="103" duration="60"/>
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="clip" value="hero_appear"/>
  </properties>
  <animation>
   <frame tileid="104" duration="50"/>
   <frame tileid="105" duration="50"/>
   <frame tileid="106" duration="50"/>
   <frame tileid="107" duration="60"/>
   <frame tileid="108" duration="60"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="clip" value="hero_cheer"/>
  </properties>
  <animation>
   <frame tileid="112" duration="130"/>
   <frame tileid="113" duration="90"/>
   <frame tileid="114" duration="170"/>
   <frame tileid="115" duration="100"/>
  </animation>
 </tile>
</tileset>
