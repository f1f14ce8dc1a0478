<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="roots billboards" tilewidth="198" tileheight="185" tilecount="60" columns="0" objectalignment="center">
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
  <image width="40" height="46" source="props/glow_cap.png"/>
  <animation>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
   <frame tileid="14" duration="200"/>
   <frame tileid="15" duration="200"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="40" height="46" source="props/glow_cap_2.png"/>
 </tile>
 <tile id="14">
  <image width="40" height="46" source="props/glow_cap_3.png"/>
 </tile>
 <tile id="15">
  <image width="40" height="46" source="props/glow_cap_4.png"/>
 </tile>
 <tile id="16">
  <image width="36" height="34" source="props/crystal_teal.png"/>
  <animation>
   <frame tileid="16" duration="170"/>
   <frame tileid="17" duration="170"/>
   <frame tileid="18" duration="170"/>
   <frame tileid="19" duration="170"/>
   <frame tileid="20" duration="170"/>
   <frame tileid="21" duration="170"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="36" height="34" source="props/crystal_teal_2.png"/>
 </tile>
 <tile id="18">
  <image width="36" height="34" source="props/crystal_teal_3.png"/>
 </tile>
 <tile id="19">
  <image width="36" height="34" source="props/crystal_teal_4.png"/>
 </tile>
 <tile id="20">
  <image width="36" height="34" source="props/crystal_teal_5.png"/>
 </tile>
 <tile id="21">
  <image width="36" height="34" source="props/crystal_teal_6.png"/>
 </tile>
 <tile id="22">
  <image width="36" height="34" source="props/crystal_pink.png"/>
  <animation>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
   <frame tileid="24" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="27" duration="170"/>
  </animation>
 </tile>
 <tile id="23">
  <image width="36" height="34" source="props/crystal_pink_2.png"/>
 </tile>
 <tile id="24">
  <image width="36" height="34" source="props/crystal_pink_3.png"/>
 </tile>
 <tile id="25">
  <image width="36" height="34" source="props/crystal_pink_4.png"/>
 </tile>
 <tile id="26">
  <image width="36" height="34" source="props/crystal_pink_5.png"/>
 </tile>
 <tile id="27">
  <image width="36" height="34" source="props/crystal_pink_6.png"/>
 </tile>
 <tile id="28">
  <image width="36" height="34" source="props/crystal_amber.png"/>
  <animation>
   <frame tileid="28" duration="170"/>
   <frame tileid="29" duration="170"/>
   <frame tileid="30" duration="170"/>
   <frame tileid="31" duration="170"/>
   <frame tileid="32" duration="170"/>
   <frame tileid="33" duration="170"/>
  </animation>
 </tile>
 <tile id="29">
  <image width="36" height="34" source="props/crystal_amber_2.png"/>
 </tile>
 <tile id="30">
  <image width="36" height="34" source="props/crystal_amber_3.png"/>
 </tile>
 <tile id="31">
  <image width="36" height="34" source="props/crystal_amber_4.png"/>
 </tile>
 <tile id="32">
  <image width="36" height="34" source="props/crystal_amber_5.png"/>
 </tile>
 <tile id="33">
  <image width="36" height="34" source="props/crystal_amber_6.png"/>
 </tile>
 <tile id="34">
  <image width="166" height="154" source="../../roots/props/big_sleeper.png"/>
 </tile>
 <tile id="35">
  <image width="198" height="185" source="../../roots/props/big_mother_fungus.png"/>
 </tile>
 <tile id="36">
  <image width="166" height="139" source="../../roots/props/big_crystal.png"/>
 </tile>
 <tile id="37">
  <image width="30" height="64" source="props/root_pillar.png"/>
 </tile>
 <tile id="38">
  <image width="18" height="34" source="props/stalagmite.png"/>
 </tile>
 <tile id="39">
  <image width="16" height="26" source="props/hanging_stalactite.png"/>
 </tile>
 <tile id="40">
  <image width="22" height="37" source="../../roots/props/hanging_threads_a.png"/>
  <animation>
   <frame tileid="40" duration="280"/>
   <frame tileid="41" duration="280"/>
   <frame tileid="42" duration="280"/>
   <frame tileid="43" duration="280"/>
  </animation>
 </tile>
 <tile id="41">
  <image width="22" height="37" source="../../roots/props/hanging_threads_a_2.png"/>
 </tile>
 <tile id="42">
  <image width="22" height="37" source="../../roots/props/hanging_threads_a_3.png"/>
 </tile>
 <tile id="43">
  <image width="22" height="37" source="../../roots/props/hanging_threads_a_4.png"/>
 </tile>
 <tile id="44">
  <image width="28" height="49" source="../../roots/props/hanging_threads_b.png"/>
  <animation>
   <frame tileid="44" duration="280"/>
   <frame tileid="45" duration="280"/>
   <frame tileid="46" duration="280"/>
   <frame tileid="47" duration="280"/>
  </animation>
 </tile>
 <tile id="45">
  <image width="28" height="49" source="../../roots/props/hanging_threads_b_2.png"/>
 </tile>
 <tile id="46">
  <image width="28" height="49" source="../../roots/props/hanging_threads_b_3.png"/>
 </tile>
 <tile id="47">
  <image width="28" height="49" source="../../roots/props/hanging_threads_b_4.png"/>
 </tile>
 <tile id="48">
  <image width="36" height="28" source="../../roots/props/hanging_crystals.png"/>
 </tile>
 <tile id="49">
  <image width="22" height="45" source="../../roots/props/hanging_bulbs.png"/>
  <animation>
   <frame tileid="49" duration="700"/>
   <frame tileid="50" duration="700"/>
  </animation>
 </tile>
 <tile id="50">
  <image width="22" height="45" source="../../roots/props/hanging_bulbs_2.png"/>
 </tile>
 <tile id="51">
  <image width="15" height="7" source="props/lily.png"/>
 </tile>
 <tile id="52">
  <image width="24" height="23" source="../../roots/props/bells_a.png"/>
 </tile>
 <tile id="53">
  <image width="30" height="32" source="../../roots/props/bells_b.png"/>
 </tile>
 <tile id="54">
  <image width="26" height="29" source="../../roots/props/curls.png"/>
 </tile>
 <tile id="55">
  <image width="20" height="17" source="../../roots/props/crystals_small.png"/>
 </tile>
 <tile id="56">
  <image width="20" height="30" source="../../roots/props/cairn.png"/>
 </tile>
 <tile id="57">
  <image width="17" height="9" source="../../roots/props/snail.png"/>
 </tile>
 <tile id="58">
  <image width="12" height="16" source="../../roots/props/waystone.png"/>
  <animation>
   <frame tileid="58" duration="800"/>
   <frame tileid="59" duration="800"/>
  </animation>
 </tile>
 <tile id="59">
  <image width="12" height="16" source="../../roots/props/waystone_2.png"/>
 </tile>
</tileset>
