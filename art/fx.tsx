<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fx" tilewidth="32" tileheight="32" tilecount="102" columns="6" objectalignment="center">
 <image source="fx.png" width="192" height="544"/>
 <tile id="0">
  <properties>
   <property name="clip" value="dust_run"/>
  </properties>
  <animation>
   <frame tileid="0" duration="55"/>
   <frame tileid="1" duration="55"/>
   <frame tileid="2" duration="55"/>
   <frame tileid="3" duration="55"/>
   <frame tileid="4" duration="55"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="clip" value="dust_jump"/>
  </properties>
  <animation>
   <frame tileid="6" duration="50"/>
   <frame tileid="7" duration="50"/>
   <frame tileid="8" duration="50"/>
   <frame tileid="9" duration="50"/>
   <frame tileid="10" duration="50"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="clip" value="dust_land"/>
  </properties>
  <animation>
   <frame tileid="12" duration="55"/>
   <frame tileid="13" duration="55"/>
   <frame tileid="14" duration="55"/>
   <frame tileid="15" duration="55"/>
   <frame tileid="16" duration="55"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="clip" value="shockwave"/>
  </properties>
  <animation>
   <frame tileid="18" duration="50"/>
   <frame tileid="19" duration="50"/>
   <frame tileid="20" duration="50"/>
   <frame tileid="21" duration="50"/>
   <frame tileid="22" duration="50"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="clip" value="sparkle"/>
  </properties>
  <animation>
   <frame tileid="24" duration="60"/>
   <frame tileid="25" duration="60"/>
   <frame tileid="26" duration="60"/>
   <frame tileid="27" duration="60"/>
   <frame tileid="28" duration="60"/>
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="clip" value="burst"/>
  </properties>
  <animation>
   <frame tileid="30" duration="45"/>
   <frame tileid="31" duration="45"/>
   <frame tileid="32" duration="45"/>
   <frame tileid="33" duration="45"/>
   <frame tileid="34" duration="45"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="clip" value="puff"/>
  </properties>
  <animation>
   <frame tileid="36" duration="60"/>
   <frame tileid="37" duration="60"/>
   <frame tileid="38" duration="60"/>
   <frame tileid="39" duration="60"/>
   <frame tileid="40" duration="60"/>
   <frame tileid="41" duration="60"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="clip" value="debris"/>
  </properties>
  <animation>
   <frame tileid="42" duration="70"/>
   <frame tileid="43" duration="70"/>
   <frame tileid="44" duration="70"/>
   <frame tileid="45" duration="70"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="clip" value="leaf_a"/>
  </properties>
  <animation>
   <frame tileid="48" duration="130"/>
   <frame tileid="49" duration="130"/>
   <frame tileid="50" duration="130"/>
   <frame tileid="51" duration="130"/>
   <frame tileid="52" duration="130"/>
   <frame tileid="53" duration="130"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="clip" value="leaf_b"/>
  </properties>
  <animation>
   <frame tileid="54" duration="150"/>
   <frame tileid="55" duration="150"/>
   <frame tileid="56" duration="150"/>
   <frame tileid="57" duration="150"/>
   <frame tileid="58" duration="150"/>
   <frame tileid="59" duration="150"/>
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="clip" value="spore"/>
  </properties>
  <animation>
   <frame tileid="60" duration="240"/>
   <frame tileid="61" duration="240"/>
   <frame tileid="62" duration="240"/>
   <frame tileid="63" duration="240"/>
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="clip" value="mote"/>
  </properties>
  <animation>
   <frame tileid="66" duration="260"/>
   <frame tileid="67" duration="260"/>
   <frame tileid="68" duration="260"/>
   <frame tileid="69" duration="260"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="clip" value="ember"/>
  </properties>
  <animation>
   <frame tileid="72" duration="110"/>
   <frame tileid="73" duration="110"/>
   <frame tileid="74" duration="110"/>
   <frame tileid="75" duration="110"/>
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="clip" value="drip"/>
  </properties>
  <animation>
   <frame tileid="78" duration="120"/>
   <frame tileid="79" duration="120"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="clip" value="bird"/>
  </properties>
  <animation>
   <frame tileid="84" duration="90"/>
   <frame tileid="85" duration="90"/>
   <frame tileid="86" duration="90"/>
   <frame tileid="87" duration="90"/>
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="clip" value="butterfly"/>
  </properties>
  <animation>
   <frame tileid="90" duration="80"/>
   <frame tileid="91" duration="80"/>
   <frame tileid="92" duration="80"/>
   <frame tileid="93" duration="80"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="clip" value="bat"/>
  </properties>
  <animation>
   <frame tileid="96" duration="70"/>
   <frame tileid="97" duration="70"/>
   <frame tileid="98" duration="70"/>
   <frame tileid="99" duration="70"/>
  </animation>
 </tile>
</tileset>
