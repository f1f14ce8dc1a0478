<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="canopy billboards" tilewidth="222" tileheight="165" tilecount="87" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="40" height="46" source="props/exit.png"/>
  <animation>
   <frame tileid="0" duration="160"/>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="160"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="40" height="46" source="props/exit_2.png"/>
 </tile>
 <tile id="2">
  <image width="40" height="46" source="props/exit_3.png"/>
 </tile>
 <tile id="3">
  <image width="40" height="46" source="props/exit_4.png"/>
 </tile>
 <tile id="4">
  <image width="14" height="20" source="props/paper_amber.png"/>
  <animation>
   <frame tileid="4" duration="260"/>
   <frame tileid="5" duration="260"/>
   <frame tileid="6" duration="260"/>
   <frame tileid="7" duration="260"/>
  </animation>
 </tile>
 <tile id="5">
  <image width="14" height="20" source="props/paper_amber_2.png"/>
 </tile>
 <tile id="6">
  <image width="14" height="20" source="props/paper_amber_3.png"/>
 </tile>
 <tile id="7">
  <image width="14" height="20" source="props/paper_amber_4.png"/>
 </tile>
 <tile id="8">
  <image width="14" height="20" source="props/paper_rose.png"/>
  <animation>
   <frame tileid="8" duration="260"/>
   <frame tileid="9" duration="260"/>
   <frame tileid="10" duration="260"/>
   <frame tileid="11" duration="260"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="14" height="20" source="props/paper_rose_2.png"/>
 </tile>
 <tile id="10">
  <image width="14" height="20" source="props/paper_rose_3.png"/>
 </tile>
 <tile id="11">
  <image width="14" height="20" source="props/paper_rose_4.png"/>
 </tile>
 <tile id="12">
  <image width="26" height="40" source="props/post_amber.png"/>
  <animation>
   <frame tileid="12" duration="260"/>
   <frame tileid="13" duration="260"/>
   <frame tileid="14" duration="260"/>
   <frame tileid="15" duration="260"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="26" height="40" source="props/post_amber_2.png"/>
 </tile>
 <tile id="14">
  <image width="26" height="40" source="props/post_amber_3.png"/>
 </tile>
 <tile id="15">
  <image width="26" height="40" source="props/post_amber_4.png"/>
 </tile>
 <tile id="16">
  <image width="179" height="132" source="../../canopy/props/big_blossom_tree.png"/>
 </tile>
 <tile id="17">
  <image width="81" height="98" source="../../canopy/props/big_owl.png"/>
 </tile>
 <tile id="18">
  <image width="112" height="72" source="../../canopy/props/big_nest.png"/>
 </tile>
 <tile id="19">
  <image width="82" height="20" source="../../canopy/props/hanging_flags.png"/>
  <animation>
   <frame tileid="19" duration="320"/>
   <frame tileid="20" duration="320"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="82" height="20" source="../../canopy/props/hanging_flags_2.png"/>
 </tile>
 <tile id="21">
  <image width="111" height="98" source="../../canopy/props/big_shrine.png"/>
 </tile>
 <tile id="22">
  <image width="116" height="142" source="../../canopy/props/big_mill.png"/>
  <animation>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
   <frame tileid="24" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="27" duration="170"/>
   <frame tileid="28" duration="170"/>
   <frame tileid="29" duration="170"/>
  </animation>
 </tile>
 <tile id="23">
  <image width="116" height="142" source="../../canopy/props/big_mill_2.png"/>
 </tile>
 <tile id="24">
  <image width="116" height="142" source="../../canopy/props/big_mill_3.png"/>
 </tile>
 <tile id="25">
  <image width="116" height="142" source="../../canopy/props/big_mill_4.png"/>
 </tile>
 <tile id="26">
  <image width="116" height="142" source="../../canopy/props/big_mill_5.png"/>
 </tile>
 <tile id="27">
  <image width="116" height="142" source="../../canopy/props/big_mill_6.png"/>
 </tile>
 <tile id="28">
  <image width="116" height="142" source="../../canopy/props/big_mill_7.png"/>
 </tile>
 <tile id="29">
  <image width="116" height="142" source="../../canopy/props/big_mill_8.png"/>
 </tile>
 <tile id="30">
  <image width="124" height="118" source="../../canopy/props/big_house.png"/>
  <animation>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
   <frame tileid="32" duration="260"/>
   <frame tileid="33" duration="260"/>
  </animation>
 </tile>
 <tile id="31">
  <image width="124" height="118" source="../../canopy/props/big_house_2.png"/>
 </tile>
 <tile id="32">
  <image width="124" height="118" source="../../canopy/props/big_house_3.png"/>
 </tile>
 <tile id="33">
  <image width="124" height="118" source="../../canopy/props/big_house_4.png"/>
 </tile>
 <tile id="34">
  <image width="28" height="27" source="props/bird_bath.png"/>
  <animation>
   <frame tileid="34" duration="700"/>
   <frame tileid="35" duration="700"/>
  </animation>
 </tile>
 <tile id="35">
  <image width="28" height="27" source="props/bird_bath_2.png"/>
 </tile>
 <tile id="36">
  <image width="32" height="35" source="props/loom.png"/>
 </tile>
 <tile id="37">
  <image width="65" height="97" source="props/tall_tree.png"/>
 </tile>
 <tile id="38">
  <image width="20" height="16" source="props/yarn_basket.png"/>
 </tile>
 <tile id="39">
  <image width="29" height="25" source="../../canopy/props/broadleaf.png"/>
 </tile>
 <tile id="40">
  <image width="32" height="34" source="../../canopy/props/hanging_wisteria.png"/>
  <animation>
   <frame tileid="40" duration="360"/>
   <frame tileid="41" duration="360"/>
   <frame tileid="42" duration="360"/>
   <frame tileid="43" duration="360"/>
  </animation>
 </tile>
 <tile id="41">
  <image width="32" height="34" source="../../canopy/props/hanging_wisteria_2.png"/>
 </tile>
 <tile id="42">
  <image width="32" height="34" source="../../canopy/props/hanging_wisteria_3.png"/>
 </tile>
 <tile id="43">
  <image width="32" height="34" source="../../canopy/props/hanging_wisteria_4.png"/>
 </tile>
 <tile id="44">
  <image width="22" height="38" source="../../canopy/props/hanging_vine_a.png"/>
  <animation>
   <frame tileid="44" duration="360"/>
   <frame tileid="45" duration="360"/>
   <frame tileid="46" duration="360"/>
   <frame tileid="47" duration="360"/>
  </animation>
 </tile>
 <tile id="45">
  <image width="22" height="38" source="../../canopy/props/hanging_vine_a_2.png"/>
 </tile>
 <tile id="46">
  <image width="22" height="38" source="../../canopy/props/hanging_vine_a_3.png"/>
 </tile>
 <tile id="47">
  <image width="22" height="38" source="../../canopy/props/hanging_vine_a_4.png"/>
 </tile>
 <tile id="48">
  <image width="22" height="32" source="../../canopy/props/hanging_hive.png"/>
 </tile>
 <tile id="49">
  <image width="19" height="17" source="../../canopy/props/hanging_chimes.png"/>
  <animation>
   <frame tileid="49" duration="360"/>
   <frame tileid="50" duration="360"/>
   <frame tileid="51" duration="360"/>
   <frame tileid="52" duration="360"/>
  </animation>
 </tile>
 <tile id="50">
  <image width="19" height="17" source="../../canopy/props/hanging_chimes_2.png"/>
 </tile>
 <tile id="51">
  <image width="19" height="17" source="../../canopy/props/hanging_chimes_3.png"/>
 </tile>
 <tile id="52">
  <image width="19" height="17" source="../../canopy/props/hanging_chimes_4.png"/>
 </tile>
 <tile id="53">
  <image width="13" height="11" source="../../canopy/props/rain_pail.png"/>
 </tile>
 <tile id="54">
  <image width="46" height="21" source="../../canopy/props/bush_flowers.png"/>
 </tile>
 <tile id="55">
  <image width="41" height="19" source="../../canopy/props/bush_a.png"/>
 </tile>
 <tile id="56">
  <image width="52" height="23" source="../../canopy/props/fern_large.png"/>
  <animation>
   <frame tileid="56" duration="360"/>
   <frame tileid="57" duration="360"/>
   <frame tileid="58" duration="360"/>
   <frame tileid="59" duration="360"/>
  </animation>
 </tile>
 <tile id="57">
  <image width="52" height="23" source="../../canopy/props/fern_large_2.png"/>
 </tile>
 <tile id="58">
  <image width="52" height="23" source="../../canopy/props/fern_large_3.png"/>
 </tile>
 <tile id="59">
  <image width="52" height="23" source="../../canopy/props/fern_large_4.png"/>
 </tile>
 <tile id="60">
  <image width="20" height="16" source="../../canopy/props/bellflowers.png"/>
  <animation>
   <frame tileid="60" duration="360"/>
   <frame tileid="61" duration="360"/>
   <frame tileid="62" duration="360"/>
   <frame tileid="63" duration="360"/>
  </animation>
 </tile>
 <tile id="61">
  <image width="20" height="16" source="../../canopy/props/bellflowers_2.png"/>
 </tile>
 <tile id="62">
  <image width="20" height="16" source="../../canopy/props/bellflowers_3.png"/>
 </tile>
 <tile id="63">
  <image width="20" height="16" source="../../canopy/props/bellflowers_4.png"/>
 </tile>
 <tile id="64">
  <image width="20" height="12" source="../../canopy/props/daisies.png"/>
  <animation>
   <frame tileid="64" duration="360"/>
   <frame tileid="65" duration="360"/>
   <frame tileid="66" duration="360"/>
   <frame tileid="67" duration="360"/>
  </animation>
 </tile>
 <tile id="65">
  <image width="20" height="12" source="../../canopy/props/daisies_2.png"/>
 </tile>
 <tile id="66">
  <image width="20" height="12" source="../../canopy/props/daisies_3.png"/>
 </tile>
 <tile id="67">
  <image width="20" height="12" source="../../canopy/props/daisies_4.png"/>
 </tile>
 <tile id="68">
  <image width="26" height="13" source="../../canopy/props/fern_small.png"/>
 </tile>
 <tile id="69">
  <image width="14" height="10" source="../../canopy/props/toadstools.png"/>
 </tile>
 <tile id="70">
  <image width="14" height="8" source="../../canopy/props/snail.png"/>
 </tile>
 <tile id="71">
  <image width="16" height="24" source="../../canopy/props/birdhouse.png"/>
 </tile>
 <tile id="72">
  <image width="17" height="8" source="../../canopy/props/small_nest.png"/>
 </tile>
 <tile id="73">
  <image width="29" height="13" source="../../canopy/props/bush_b.png"/>
 </tile>
 <tile id="74">
  <image width="222" height="165" source="props/roof.png"/>
 </tile>
 <tile id="75">
  <image width="132" height="110" source="props/hive_roof.png"/>
 </tile>
 <tile id="76">
  <image width="105" height="28" source="props/cloud_a.png"/>
 </tile>
 <tile id="77">
  <image width="104" height="28" source="props/cloud_b.png"/>
 </tile>
 <tile id="78">
  <image width="93" height="22" source="props/cloud_c.png"/>
 </tile>
 <tile id="79">
  <image width="24" height="19" source="props/potted_fern.png"/>
 </tile>
 <tile id="80">
  <image width="14" height="22" source="props/potted_bells.png"/>
 </tile>
 <tile id="81">
  <image width="28" height="34" source="props/butterflies.png"/>
  <animation>
   <frame tileid="81" duration="130"/>
   <frame tileid="82" duration="130"/>
   <frame tileid="83" duration="130"/>
   <frame tileid="84" duration="130"/>
   <frame tileid="85" duration="130"/>
   <frame tileid="86" duration="130"/>
  </animation>
 </tile>
 <tile id="82">
  <image width="28" height="34" source="props/butterflies_2.png"/>
 </tile>
 <tile id="83">
  <image width="28" height="34" source="props/butterflies_3.png"/>
 </tile>
 <tile id="84">
  <image width="28" height="34" source="props/butterflies_4.png"/>
 </tile>
 <tile id="85">
  <image width="28" height="34" source="props/butterflies_5.png"/>
 </tile>
 <tile id="86">
  <image width="28" height="34" source="props/butterflies_6.png"/>
 </tile>
</tileset>
