<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="roots billboards" tilewidth="44" tileheight="64" tilecount="38" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="32" height="48" source="props/relic_heart.png"/>
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
   <frame tileid="6" duration="130"/>
   <frame tileid="7" duration="130"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="32" height="48" source="props/relic_heart_2.png"/>
 </tile>
 <tile id="2">
  <image width="32" height="48" source="props/relic_heart_3.png"/>
 </tile>
 <tile id="3">
  <image width="32" height="48" source="props/relic_heart_4.png"/>
 </tile>
 <tile id="4">
  <image width="32" height="48" source="props/relic_heart_5.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="48" source="props/relic_heart_6.png"/>
 </tile>
 <tile id="6">
  <image width="32" height="48" source="props/relic_heart_7.png"/>
 </tile>
 <tile id="7">
  <image width="32" height="48" source="props/relic_heart_8.png"/>
 </tile>
 <tile id="8">
  <image width="44" height="54" source="props/exit.png"/>
  <animation>
   <frame tileid="8" duration="160"/>
   <frame tileid="9" duration="160"/>
   <frame tileid="10" duration="160"/>
   <frame tileid="11" duration="160"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="44" height="54" source="props/exit_2.png"/>
 </tile>
 <tile id="10">
  <image width="44" height="54" source="props/exit_3.png"/>
 </tile>
 <tile id="11">
  <image width="44" height="54" source="props/exit_4.png"/>
 </tile>
 <tile id="12">
  <image width="36" height="34" source="props/crystal_pink.png"/>
  <animation>
   <frame tileid="12" duration="170"/>
   <frame tileid="13" duration="170"/>
   <frame tileid="14" duration="170"/>
   <frame tileid="15" duration="170"/>
   <frame tileid="16" duration="170"/>
   <frame tileid="17" duration="170"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="36" height="34" source="props/crystal_pink_2.png"/>
 </tile>
 <tile id="14">
  <image width="36" height="34" source="props/crystal_pink_3.png"/>
 </tile>
 <tile id="15">
  <image width="36" height="34" source="props/crystal_pink_4.png"/>
 </tile>
 <tile id="16">
  <image width="36" height="34" source="props/crystal_pink_5.png"/>
 </tile>
 <tile id="17">
  <image width="36" height="34" source="props/crystal_pink_6.png"/>
 </tile>
 <tile id="18">
  <image width="36" height="34" source="props/crystal_teal.png"/>
  <animation>
   <frame tileid="18" duration="170"/>
   <frame tileid="19" duration="170"/>
   <frame tileid="20" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="36" height="34" source="props/crystal_teal_2.png"/>
 </tile>
 <tile id="20">
  <image width="36" height="34" source="props/crystal_teal_3.png"/>
 </tile>
 <tile id="21">
  <image width="36" height="34" source="props/crystal_teal_4.png"/>
 </tile>
 <tile id="22">
  <image width="36" height="34" source="props/crystal_teal_5.png"/>
 </tile>
 <tile id="23">
  <image width="36" height="34" source="props/crystal_teal_6.png"/>
 </tile>
 <tile id="24">
  <image width="36" height="34" source="props/crystal_amber.png"/>
  <animation>
   <frame tileid="24" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="27" duration="170"/>
   <frame tileid="28" duration="170"/>
   <frame tileid="29" duration="170"/>
  </animation>
 </tile>
 <tile id="25">
  <image width="36" height="34" source="props/crystal_amber_2.png"/>
 </tile>
 <tile id="26">
  <image width="36" height="34" source="props/crystal_amber_3.png"/>
 </tile>
 <tile id="27">
  <image width="36" height="34" source="props/crystal_amber_4.png"/>
 </tile>
 <tile id="28">
  <image width="36" height="34" source="props/crystal_amber_5.png"/>
 </tile>
 <tile id="29">
  <image width="36" height="34" source="props/crystal_amber_6.png"/>
 </tile>
 <tile id="30">
  <image width="40" height="46" source="props/glow_cap.png"/>
  <animation>
   <frame tileid="30" duration="200"/>
   <frame tileid="31" duration="200"/>
   <frame tileid="32" duration="200"/>
   <frame tileid="33" duration="200"/>
  </animation>
 </tile>
 <tile id="31">
  <image width="40" height="46" source="props/glow_cap_2.png"/>
 </tile>
 <tile id="32">
  <image width="40" height="46" source="props/glow_cap_3.png"/>
 </tile>
 <tile id="33">
  <image width="40" height="46" source="props/glow_cap_4.png"/>
 </tile>
 <tile id="34">
  <image width="18" height="34" source="props/stalagmite.png"/>
 </tile>
 <tile id="35">
  <image width="16" height="26" source="props/hanging_stalactite.png"/>
 </tile>
 <tile id="36">
  <image width="30" height="64" source="props/root_pillar.png"/>
 </tile>
 <tile id="37">
  <image width="15" height="7" source="props/lily.png"/>
 </tile>
</tileset>
