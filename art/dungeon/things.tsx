<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dungeon things" tilewidth="32" tileheight="48" tilecount="168" columns="8" objectalignment="center">
 <image source="things.png" width="256" height="1008"/>
 <tile id="0">
  <properties>
   <property name="clip" value="door"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="clip" value="door_amber"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="clip" value="door_teal"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="clip" value="door_rose"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="clip" value="grate"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="clip" value="key_amber"/>
  </properties>
  <animation>
   <frame tileid="40" duration="140"/>
   <frame tileid="41" duration="140"/>
   <frame tileid="42" duration="140"/>
   <frame tileid="43" duration="140"/>
   <frame tileid="44" duration="140"/>
   <frame tileid="45" duration="140"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="clip" value="key_teal"/>
  </properties>
  <animation>
   <frame tileid="48" duration="140"/>
   <frame tileid="49" duration="140"/>
   <frame tileid="50" duration="140"/>
   <frame tileid="51" duration="140"/>
   <frame tileid="52" duration="140"/>
   <frame tileid="53" duration="140"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="clip" value="key_rose"/>
  </properties>
  <animation>
   <frame tileid="56" duration="140"/>
   <frame tileid="57" duration="140"/>
   <frame tileid="58" duration="140"/>
   <frame tileid="59" duration="140"/>
   <frame tileid="60" duration="140"/>
   <frame tileid="61" duration="140"/>
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="clip" value="relic"/>
  </properties>
  <animation>
   <frame tileid="64" duration="130"/>
   <frame tileid="65" duration="130"/>
   <frame tileid="66" duration="130"/>
   <frame tileid="67" duration="130"/>
   <frame tileid="68" duration="130"/>
   <frame tileid="69" duration="130"/>
   <frame tileid="70" duration="130"/>
   <frame tileid="71" duration="130"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="clip" value="exit"/>
  </properties>
  <animation>
   <frame tileid="72" duration="160"/>
   <frame tileid="73" duration="160"/>
   <frame tileid="74" duration="160"/>
   <frame tileid="75" duration="160"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="clip" value="lookout"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="clip" value="sign"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="clip" value="wisp"/>
  </properties>
  <animation>
   <frame tileid="96" duration="110"/>
   <frame tileid="97" duration="110"/>
   <frame tileid="98" duration="110"/>
   <frame tileid="99" duration="110"/>
   <frame tileid="100" duration="110"/>
   <frame tileid="101" duration="110"/>
   <frame tileid="102" duration="110"/>
   <frame tileid="103" duration="110"/>
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="clip" value="wisp_angry"/>
  </properties>
  <animation>
   <frame tileid="104" duration="60"/>
   <frame tileid="105" duration="60"/>
   <frame tileid="106" duration="60"/>
   <frame tileid="107" duration="60"/>
   <frame tileid="108" duration="60"/>
   <frame tileid="109" duration="60"/>
   <frame tileid="110" duration="60"/>
   <frame tileid="111" duration="60"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="clip" value="wisp_shooed"/>
  </properties>
  <animation>
   <frame tileid="112" duration="90"/>
   <frame tileid="113" duration="90"/>
   <frame tileid="114" duration="90"/>
   <frame tileid="115" duration="90"/>
   <frame tileid="116" duration="90"/>
   <frame tileid="117" duration="90"/>
   <frame tileid="118" duration="90"/>
   <frame tileid="119" duration="90"/>
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="clip" value="keeper_back"/>
  </properties>
  <animation>
   <frame tileid="120" duration="480"/>
   <frame tileid="121" duration="480"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="clip" value="keeper_back_walk"/>
  </properties>
  <animation>
   <frame tileid="128" duration="85"/>
   <frame tileid="129" duration="85"/>
   <frame tileid="130" duration="85"/>
   <frame tileid="131" duration="85"/>
   <frame tileid="132" duration="85"/>
   <frame tileid="133" duration="85"/>
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="clip" value="keeper_front"/>
  </properties>
  <animation>
   <frame tileid="136" duration="480"/>
   <frame tileid="137" duration="480"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="clip" value="keeper_front_walk"/>
  </properties>
  <animation>
   <frame tileid="144" duration="85"/>
   <frame tileid="145" duration="85"/>
   <frame tileid="146" duration="85"/>
   <frame tileid="147" duration="85"/>
   <frame tileid="148" duration="85"/>
   <frame tileid="149" duration="85"/>
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="clip" value="keeper_side"/>
  </properties>
  <animation>
   <frame tileid="152" duration="220"/>
   <frame tileid="153" duration="220"/>
   <frame tileid="154" duration="220"/>
   <frame tileid="155" duration="220"/>
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="clip" value="keeper_side_walk"/>
  </properties>
  <animation>
   <frame tileid="160" duration="65"/>
   <frame tileid="161" duration="65"/>
   <frame tileid="162" duration="65"/>
   <frame tileid="163" duration="65"/>
   <frame tileid="164" duration="65"/>
   <frame tileid="165" duration="65"/>
   <frame tileid="166" duration="65"/>
   <frame tileid="167" duration="65"/>
  </animation>
 </tile>
</tileset>
