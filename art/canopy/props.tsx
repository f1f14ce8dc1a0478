<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="canopy props" tilewidth="209" tileheight="200" tilecount="102" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="154" height="89" source="props/leaves_large.png"/>
 </tile>
 <tile id="1">
  <image width="93" height="56" source="props/leaves_medium.png"/>
 </tile>
 <tile id="2">
  <image width="53" height="35" source="props/leaves_small_a.png"/>
 </tile>
 <tile id="3">
  <image width="62" height="37" source="props/leaves_small_b.png"/>
 </tile>
 <tile id="4">
  <image width="100" height="56" source="props/leaves_shade_a.png"/>
 </tile>
 <tile id="5">
  <image width="88" height="50" source="props/leaves_shade_b.png"/>
 </tile>
 <tile id="6">
  <image width="55" height="33" source="props/leaves_shade_small.png"/>
 </tile>
 <tile id="7">
  <image width="53" height="31" source="props/blossom_small.png"/>
 </tile>
 <tile id="8">
  <image width="98" height="48" source="props/blossom_large.png"/>
 </tile>
 <tile id="9">
  <image width="41" height="19" source="props/bush_a.png"/>
 </tile>
 <tile id="10">
  <image width="29" height="13" source="props/bush_b.png"/>
 </tile>
 <tile id="11">
  <image width="46" height="21" source="props/bush_flowers.png"/>
 </tile>
 <tile id="12">
  <image width="52" height="23" source="props/fern_large.png"/>
  <animation>
   <frame tileid="12" duration="360"/>
   <frame tileid="13" duration="360"/>
   <frame tileid="14" duration="360"/>
   <frame tileid="15" duration="360"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="52" height="23" source="props/fern_large_2.png"/>
 </tile>
 <tile id="14">
  <image width="52" height="23" source="props/fern_large_3.png"/>
 </tile>
 <tile id="15">
  <image width="52" height="23" source="props/fern_large_4.png"/>
 </tile>
 <tile id="16">
  <image width="26" height="13" source="props/fern_small.png"/>
 </tile>
 <tile id="17">
  <image width="20" height="16" source="props/bellflowers.png"/>
  <animation>
   <frame tileid="17" duration="360"/>
   <frame tileid="18" duration="360"/>
   <frame tileid="19" duration="360"/>
   <frame tileid="20" duration="360"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="20" height="16" source="props/bellflowers_2.png"/>
 </tile>
 <tile id="19">
  <image width="20" height="16" source="props/bellflowers_3.png"/>
 </tile>
 <tile id="20">
  <image width="20" height="16" source="props/bellflowers_4.png"/>
 </tile>
 <tile id="21">
  <image width="14" height="10" source="props/toadstools.png"/>
 </tile>
 <tile id="22">
  <image width="13" height="12" source="props/fiddleheads.png"/>
 </tile>
 <tile id="23">
  <image width="20" height="12" source="props/daisies.png"/>
  <animation>
   <frame tileid="23" duration="360"/>
   <frame tileid="24" duration="360"/>
   <frame tileid="25" duration="360"/>
   <frame tileid="26" duration="360"/>
  </animation>
 </tile>
 <tile id="24">
  <image width="20" height="12" source="props/daisies_2.png"/>
 </tile>
 <tile id="25">
  <image width="20" height="12" source="props/daisies_3.png"/>
 </tile>
 <tile id="26">
  <image width="20" height="12" source="props/daisies_4.png"/>
 </tile>
 <tile id="27">
  <image width="14" height="8" source="props/snail.png"/>
 </tile>
 <tile id="28">
  <image width="40" height="45" source="props/sapling.png"/>
 </tile>
 <tile id="29">
  <image width="22" height="38" source="props/hanging_vine_a.png"/>
  <animation>
   <frame tileid="29" duration="360"/>
   <frame tileid="30" duration="360"/>
   <frame tileid="31" duration="360"/>
   <frame tileid="32" duration="360"/>
  </animation>
 </tile>
 <tile id="30">
  <image width="22" height="38" source="props/hanging_vine_a_2.png"/>
 </tile>
 <tile id="31">
  <image width="22" height="38" source="props/hanging_vine_a_3.png"/>
 </tile>
 <tile id="32">
  <image width="22" height="38" source="props/hanging_vine_a_4.png"/>
 </tile>
 <tile id="33">
  <image width="22" height="54" source="props/hanging_vine_b.png"/>
  <animation>
   <frame tileid="33" duration="360"/>
   <frame tileid="34" duration="360"/>
   <frame tileid="35" duration="360"/>
   <frame tileid="36" duration="360"/>
  </animation>
 </tile>
 <tile id="34">
  <image width="22" height="54" source="props/hanging_vine_b_2.png"/>
 </tile>
 <tile id="35">
  <image width="22" height="54" source="props/hanging_vine_b_3.png"/>
 </tile>
 <tile id="36">
  <image width="22" height="54" source="props/hanging_vine_b_4.png"/>
 </tile>
 <tile id="37">
  <image width="30" height="30" source="props/hanging_moss.png"/>
  <animation>
   <frame tileid="37" duration="360"/>
   <frame tileid="38" duration="360"/>
   <frame tileid="39" duration="360"/>
   <frame tileid="40" duration="360"/>
  </animation>
 </tile>
 <tile id="38">
  <image width="30" height="30" source="props/hanging_moss_2.png"/>
 </tile>
 <tile id="39">
  <image width="30" height="30" source="props/hanging_moss_3.png"/>
 </tile>
 <tile id="40">
  <image width="30" height="30" source="props/hanging_moss_4.png"/>
 </tile>
 <tile id="41">
  <image width="32" height="34" source="props/hanging_wisteria.png"/>
  <animation>
   <frame tileid="41" duration="360"/>
   <frame tileid="42" duration="360"/>
   <frame tileid="43" duration="360"/>
   <frame tileid="44" duration="360"/>
  </animation>
 </tile>
 <tile id="42">
  <image width="32" height="34" source="props/hanging_wisteria_2.png"/>
 </tile>
 <tile id="43">
  <image width="32" height="34" source="props/hanging_wisteria_3.png"/>
 </tile>
 <tile id="44">
  <image width="32" height="34" source="props/hanging_wisteria_4.png"/>
 </tile>
 <tile id="45">
  <image width="104" height="155" source="props/limb_right.png"/>
 </tile>
 <tile id="46">
  <image width="110" height="153" source="props/limb_left.png"/>
 </tile>
 <tile id="47">
  <image width="100" height="164" source="props/limb_upright.png"/>
 </tile>
 <tile id="48">
  <image width="121" height="47" source="props/front_top_leaves.png"/>
 </tile>
 <tile id="49">
  <image width="121" height="64" source="props/front_leaves.png"/>
 </tile>
 <tile id="50">
  <image width="93" height="57" source="props/front_fern.png"/>
 </tile>
 <tile id="51">
  <image width="149" height="200" source="props/shaft_wide.png"/>
 </tile>
 <tile id="52">
  <image width="102" height="200" source="props/shaft_narrow.png"/>
 </tile>
 <tile id="53">
  <image width="44" height="34" source="props/twig_left_a.png"/>
 </tile>
 <tile id="54">
  <image width="39" height="30" source="props/twig_left_b.png"/>
 </tile>
 <tile id="55">
  <image width="59" height="42" source="props/stub_left_a.png"/>
 </tile>
 <tile id="56">
  <image width="37" height="30" source="props/stub_left_b.png"/>
 </tile>
 <tile id="57">
  <image width="42" height="30" source="props/twig_right_a.png"/>
 </tile>
 <tile id="58">
  <image width="37" height="33" source="props/twig_right_b.png"/>
 </tile>
 <tile id="59">
  <image width="54" height="41" source="props/stub_right_a.png"/>
 </tile>
 <tile id="60">
  <image width="38" height="30" source="props/stub_right_b.png"/>
 </tile>
 <tile id="61">
  <image width="124" height="118" source="props/big_house.png"/>
  <animation>
   <frame tileid="61" duration="260"/>
   <frame tileid="62" duration="260"/>
   <frame tileid="63" duration="260"/>
   <frame tileid="64" duration="260"/>
  </animation>
 </tile>
 <tile id="62">
  <image width="124" height="118" source="props/big_house_2.png"/>
 </tile>
 <tile id="63">
  <image width="124" height="118" source="props/big_house_3.png"/>
 </tile>
 <tile id="64">
  <image width="124" height="118" source="props/big_house_4.png"/>
 </tile>
 <tile id="65">
  <image width="179" height="132" source="props/big_blossom_tree.png"/>
 </tile>
 <tile id="66">
  <image width="112" height="72" source="props/big_nest.png"/>
 </tile>
 <tile id="67">
  <image width="112" height="116" source="props/big_bell.png"/>
  <animation>
   <frame tileid="67" duration="420"/>
   <frame tileid="68" duration="420"/>
   <frame tileid="69" duration="420"/>
   <frame tileid="70" duration="420"/>
  </animation>
 </tile>
 <tile id="68">
  <image width="112" height="116" source="props/big_bell_2.png"/>
 </tile>
 <tile id="69">
  <image width="112" height="116" source="props/big_bell_3.png"/>
 </tile>
 <tile id="70">
  <image width="112" height="116" source="props/big_bell_4.png"/>
 </tile>
 <tile id="71">
  <image width="116" height="142" source="props/big_mill.png"/>
  <animation>
   <frame tileid="71" duration="170"/>
   <frame tileid="72" duration="170"/>
   <frame tileid="73" duration="170"/>
   <frame tileid="74" duration="170"/>
   <frame tileid="75" duration="170"/>
   <frame tileid="76" duration="170"/>
   <frame tileid="77" duration="170"/>
   <frame tileid="78" duration="170"/>
  </animation>
 </tile>
 <tile id="72">
  <image width="116" height="142" source="props/big_mill_2.png"/>
 </tile>
 <tile id="73">
  <image width="116" height="142" source="props/big_mill_3.png"/>
 </tile>
 <tile id="74">
  <image width="116" height="142" source="props/big_mill_4.png"/>
 </tile>
 <tile id="75">
  <image width="116" height="142" source="props/big_mill_5.png"/>
 </tile>
 <tile id="76">
  <image width="116" height="142" source="props/big_mill_6.png"/>
 </tile>
 <tile id="77">
  <image width="116" height="142" source="props/big_mill_7.png"/>
 </tile>
 <tile id="78">
  <image width="116" height="142" source="props/big_mill_8.png"/>
 </tile>
 <tile id="79">
  <image width="81" height="98" source="props/big_owl.png"/>
 </tile>
 <tile id="80">
  <image width="111" height="98" source="props/big_shrine.png"/>
 </tile>
 <tile id="81">
  <image width="30" height="44" source="props/lantern_post.png"/>
 </tile>
 <tile id="82">
  <image width="82" height="20" source="props/hanging_flags.png"/>
  <animation>
   <frame tileid="82" duration="320"/>
   <frame tileid="83" duration="320"/>
  </animation>
 </tile>
 <tile id="83">
  <image width="82" height="20" source="props/hanging_flags_2.png"/>
 </tile>
 <tile id="84">
  <image width="22" height="32" source="props/hanging_hive.png"/>
 </tile>
 <tile id="85">
  <image width="19" height="17" source="props/hanging_chimes.png"/>
  <animation>
   <frame tileid="85" duration="360"/>
   <frame tileid="86" duration="360"/>
   <frame tileid="87" duration="360"/>
   <frame tileid="88" duration="360"/>
  </animation>
 </tile>
 <tile id="86">
  <image width="19" height="17" source="props/hanging_chimes_2.png"/>
 </tile>
 <tile id="87">
  <image width="19" height="17" source="props/hanging_chimes_3.png"/>
 </tile>
 <tile id="88">
  <image width="19" height="17" source="props/hanging_chimes_4.png"/>
 </tile>
 <tile id="89">
  <image width="16" height="24" source="props/birdhouse.png"/>
 </tile>
 <tile id="90">
  <image width="17" height="8" source="props/small_nest.png"/>
 </tile>
 <tile id="91">
  <image width="13" height="11" source="props/rain_pail.png"/>
 </tile>
 <tile id="92">
  <image width="40" height="26" source="props/rope_fence.png"/>
 </tile>
 <tile id="93">
  <image width="29" height="25" source="props/broadleaf.png"/>
 </tile>
 <tile id="94">
  <image width="102" height="77" source="props/front_broadleaf.png"/>
 </tile>
 <tile id="95">
  <image width="19" height="45" source="props/bark_hollow.png"/>
 </tile>
 <tile id="96">
  <image width="21" height="45" source="props/bark_window.png"/>
 </tile>
 <tile id="97">
  <image width="26" height="49" source="props/bark_ivy_a.png"/>
 </tile>
 <tile id="98">
  <image width="22" height="39" source="props/bark_ivy_b.png"/>
 </tile>
 <tile id="99">
  <image width="22" height="12" source="props/bark_moss.png"/>
 </tile>
 <tile id="100">
  <image width="209" height="91" source="props/hanging_bough_left.png"/>
 </tile>
 <tile id="101">
  <image width="206" height="91" source="props/hanging_bough_right.png"/>
 </tile>
</tileset>
