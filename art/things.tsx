<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="32" tileheight="32" tilecount="102" columns="6" objectalignment="bottom">
 <image source="things.png" width="192" height="544"/>
 <tile id="0" type="seed">
  <properties>
   <property name="clip" value="seed"/>
  </properties>
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="90"/>
  </animation>
 </tile>
 <tile id="6" type="firefly">
  <properties>
   <property name="clip" value="firefly"/>
  </properties>
  <animation>
   <frame tileid="6" duration="80"/>
   <frame tileid="7" duration="80"/>
   <frame tileid="8" duration="80"/>
   <frame tileid="9" duration="80"/>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="80"/>
  </animation>
 </tile>
 <tile id="12" type="checkpoint">
  <properties>
   <property name="clip" value="checkpoint"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="clip" value="checkpoint_lit"/>
  </properties>
  <animation>
   <frame tileid="18" duration="120"/>
   <frame tileid="19" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="21" duration="120"/>
  </animation>
 </tile>
 <tile id="24" type="sign">
  <properties>
   <property name="clip" value="sign"/>
  </properties>
 </tile>
 <tile id="30" type="key">
  <properties>
   <property name="clip" value="key_amber"/>
   <property name="colour" value="amber"/>
  </properties>
  <animation>
   <frame tileid="30" duration="130"/>
   <frame tileid="31" duration="130"/>
   <frame tileid="32" duration="130"/>
   <frame tileid="33" duration="130"/>
   <frame tileid="34" duration="130"/>
   <frame tileid="35" duration="130"/>
  </animation>
 </tile>
 <tile id="36" type="key">
  <properties>
   <property name="clip" value="key_teal"/>
   <property name="colour" value="teal"/>
  </properties>
  <animation>
   <frame tileid="36" duration="130"/>
   <frame tileid="37" duration="130"/>
   <frame tileid="38" duration="130"/>
   <frame tileid="39" duration="130"/>
   <frame tileid="40" duration="130"/>
   <frame tileid="41" duration="130"/>
  </animation>
 </tile>
 <tile id="42" type="key">
  <properties>
   <property name="clip" value="key_rose"/>
   <property name="colour" value="rose"/>
  </properties>
  <animation>
   <frame tileid="42" duration="130"/>
   <frame tileid="43" duration="130"/>
   <frame tileid="44" duration="130"/>
   <frame tileid="45" duration="130"/>
   <frame tileid="46" duration="130"/>
   <frame tileid="47" duration="130"/>
  </animation>
 </tile>
 <tile id="48" type="mushroom">
  <properties>
   <property name="clip" value="mushroom"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="clip" value="mushroom_bounce"/>
  </properties>
  <animation>
   <frame tileid="54" duration="50"/>
   <frame tileid="55" duration="70"/>
   <frame tileid="56" duration="60"/>
   <frame tileid="57" duration="60"/>
   <frame tileid="58" duration="70"/>
  </animation>
 </tile>
 <tile id="60" type="beetle">
  <properties>
   <property name="clip" value="beetle"/>
  </properties>
  <animation>
   <frame tileid="60" duration="90"/>
   <frame tileid="61" duration="90"/>
   <frame tileid="62" duration="90"/>
   <frame tileid="63" duration="90"/>
   <frame tileid="64" duration="90"/>
   <frame tileid="65" duration="90"/>
  </animation>
 </tile>
 <tile id="66" type="moth">
  <properties>
   <property name="clip" value="moth"/>
  </properties>
  <animation>
   <frame tileid="66" duration="90"/>
   <frame tileid="67" duration="50"/>
   <frame tileid="68" duration="40"/>
   <frame tileid="69" duration="80"/>
   <frame tileid="70" duration="60"/>
   <frame tileid="71" duration="60"/>
  </animation>
 </tile>
 <tile id="72" type="burr">
  <properties>
   <property name="clip" value="burr"/>
  </properties>
  <animation>
   <frame tileid="72" duration="300"/>
   <frame tileid="73" duration="220"/>
   <frame tileid="74" duration="300"/>
   <frame tileid="75" duration="120"/>
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="clip" value="burr_hop"/>
  </properties>
  <animation>
   <frame tileid="78" duration="110"/>
   <frame tileid="79" duration="110"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="clip" value="beetle_hit"/>
  </properties>
  <animation>
   <frame tileid="84" duration="60"/>
   <frame tileid="85" duration="60"/>
   <frame tileid="86" duration="60"/>
   <frame tileid="87" duration="60"/>
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="clip" value="moth_hit"/>
  </properties>
  <animation>
   <frame tileid="90" duration="60"/>
   <frame tileid="91" duration="60"/>
   <frame tileid="92" duration="60"/>
   <frame tileid="93" duration="60"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="clip" value="burr_hit"/>
  </properties>
  <animation>
   <frame tileid="96" duration="60"/>
   <frame tileid="97" duration="60"/>
   <frame tileid="98" duration="60"/>
   <frame tileid="99" duration="60"/>
  </animation>
 </tile>
</tileset>
