<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="roots props" tilewidth="300" tileheight="256" tilecount="92" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="24" height="23" source="props/bells_a.png"/>
 </tile>
 <tile id="1">
  <image width="30" height="32" source="props/bells_b.png"/>
 </tile>
 <tile id="2">
  <image width="46" height="53" source="props/bells_tall.png"/>
 </tile>
 <tile id="3">
  <image width="13" height="10" source="props/pins.png"/>
  <animation>
   <frame tileid="3" duration="520"/>
   <frame tileid="4" duration="520"/>
  </animation>
 </tile>
 <tile id="4">
  <image width="13" height="10" source="props/pins_2.png"/>
 </tile>
 <tile id="5">
  <image width="19" height="15" source="props/bulbs.png"/>
  <animation>
   <frame tileid="5" duration="520"/>
   <frame tileid="6" duration="520"/>
  </animation>
 </tile>
 <tile id="6">
  <image width="19" height="15" source="props/bulbs_2.png"/>
 </tile>
 <tile id="7">
  <image width="16" height="9" source="props/cups.png"/>
 </tile>
 <tile id="8">
  <image width="17" height="12" source="props/coral.png"/>
 </tile>
 <tile id="9">
  <image width="16" height="8" source="props/puffballs.png"/>
 </tile>
 <tile id="10">
  <image width="17" height="9" source="props/snail.png"/>
 </tile>
 <tile id="11">
  <image width="13" height="11" source="props/ghost_pipes.png"/>
 </tile>
 <tile id="12">
  <image width="26" height="29" source="props/curls.png"/>
 </tile>
 <tile id="13">
  <image width="20" height="17" source="props/crystals_small.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="25" source="props/crystals_medium.png"/>
 </tile>
 <tile id="15">
  <image width="28" height="20" source="props/crystals_blue.png"/>
 </tile>
 <tile id="16">
  <image width="62" height="48" source="props/crystals_large.png"/>
 </tile>
 <tile id="17">
  <image width="32" height="16" source="props/boulders.png"/>
 </tile>
 <tile id="18">
  <image width="20" height="30" source="props/cairn.png"/>
 </tile>
 <tile id="19">
  <image width="60" height="30" source="props/root_arch.png"/>
 </tile>
 <tile id="20">
  <image width="12" height="16" source="props/waystone.png"/>
  <animation>
   <frame tileid="20" duration="800"/>
   <frame tileid="21" duration="800"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="12" height="16" source="props/waystone_2.png"/>
 </tile>
 <tile id="22">
  <image width="22" height="37" source="props/hanging_threads_a.png"/>
  <animation>
   <frame tileid="22" duration="280"/>
   <frame tileid="23" duration="280"/>
   <frame tileid="24" duration="280"/>
   <frame tileid="25" duration="280"/>
  </animation>
 </tile>
 <tile id="23">
  <image width="22" height="37" source="props/hanging_threads_a_2.png"/>
 </tile>
 <tile id="24">
  <image width="22" height="37" source="props/hanging_threads_a_3.png"/>
 </tile>
 <tile id="25">
  <image width="22" height="37" source="props/hanging_threads_a_4.png"/>
 </tile>
 <tile id="26">
  <image width="28" height="49" source="props/hanging_threads_b.png"/>
  <animation>
   <frame tileid="26" duration="280"/>
   <frame tileid="27" duration="280"/>
   <frame tileid="28" duration="280"/>
   <frame tileid="29" duration="280"/>
  </animation>
 </tile>
 <tile id="27">
  <image width="28" height="49" source="props/hanging_threads_b_2.png"/>
 </tile>
 <tile id="28">
  <image width="28" height="49" source="props/hanging_threads_b_3.png"/>
 </tile>
 <tile id="29">
  <image width="28" height="49" source="props/hanging_threads_b_4.png"/>
 </tile>
 <tile id="30">
  <image width="40" height="87" source="props/hanging_threads_long.png"/>
  <animation>
   <frame tileid="30" duration="280"/>
   <frame tileid="31" duration="280"/>
   <frame tileid="32" duration="280"/>
   <frame tileid="33" duration="280"/>
  </animation>
 </tile>
 <tile id="31">
  <image width="40" height="87" source="props/hanging_threads_long_2.png"/>
 </tile>
 <tile id="32">
  <image width="40" height="87" source="props/hanging_threads_long_3.png"/>
 </tile>
 <tile id="33">
  <image width="40" height="87" source="props/hanging_threads_long_4.png"/>
 </tile>
 <tile id="34">
  <image width="24" height="39" source="props/hanging_roots_a.png"/>
 </tile>
 <tile id="35">
  <image width="30" height="57" source="props/hanging_roots_b.png"/>
 </tile>
 <tile id="36">
  <image width="22" height="45" source="props/hanging_bulbs.png"/>
  <animation>
   <frame tileid="36" duration="700"/>
   <frame tileid="37" duration="700"/>
  </animation>
 </tile>
 <tile id="37">
  <image width="22" height="45" source="props/hanging_bulbs_2.png"/>
 </tile>
 <tile id="38">
  <image width="36" height="28" source="props/hanging_crystals.png"/>
 </tile>
 <tile id="39">
  <image width="56" height="96" source="props/hanging_boulder.png"/>
 </tile>
 <tile id="40">
  <image width="98" height="47" source="props/hanging_loop.png"/>
 </tile>
 <tile id="41">
  <image width="67" height="59" source="props/inlay_boulder_a.png"/>
 </tile>
 <tile id="42">
  <image width="50" height="43" source="props/inlay_boulder_b.png"/>
 </tile>
 <tile id="43">
  <image width="41" height="32" source="props/inlay_geode.png"/>
 </tile>
 <tile id="44">
  <image width="41" height="32" source="props/inlay_geode_blue.png"/>
 </tile>
 <tile id="45">
  <image width="29" height="30" source="props/inlay_shell.png"/>
 </tile>
 <tile id="46">
  <image width="24" height="8" source="props/inlay_bones.png"/>
 </tile>
 <tile id="47">
  <image width="14" height="6" source="props/inlay_worms.png"/>
  <animation>
   <frame tileid="47" duration="900"/>
   <frame tileid="48" duration="900"/>
  </animation>
 </tile>
 <tile id="48">
  <image width="14" height="6" source="props/inlay_worms_2.png"/>
 </tile>
 <tile id="49">
  <image width="28" height="64" source="props/hug_left_a.png"/>
 </tile>
 <tile id="50">
  <image width="28" height="64" source="props/hug_right_a.png"/>
 </tile>
 <tile id="51">
  <image width="64" height="28" source="props/hug_under_a.png"/>
 </tile>
 <tile id="52">
  <image width="28" height="64" source="props/hug_left_b.png"/>
 </tile>
 <tile id="53">
  <image width="28" height="64" source="props/hug_right_b.png"/>
 </tile>
 <tile id="54">
  <image width="64" height="28" source="props/hug_under_b.png"/>
 </tile>
 <tile id="55">
  <image width="82" height="110" source="props/far_fungus_a.png"/>
 </tile>
 <tile id="56">
  <image width="64" height="83" source="props/far_fungus_b.png"/>
 </tile>
 <tile id="57">
  <image width="130" height="176" source="props/far_root_left.png"/>
 </tile>
 <tile id="58">
  <image width="130" height="176" source="props/far_root_right.png"/>
 </tile>
 <tile id="59">
  <image width="72" height="176" source="props/far_pillar.png"/>
 </tile>
 <tile id="60">
  <image width="72" height="96" source="props/far_pillar_short.png"/>
 </tile>
 <tile id="61">
  <image width="44" height="48" source="props/stalk_short.png"/>
 </tile>
 <tile id="62">
  <image width="44" height="96" source="props/stalk.png"/>
 </tile>
 <tile id="63">
  <image width="44" height="176" source="props/stalk_long.png"/>
 </tile>
 <tile id="64">
  <image width="155" height="210" source="props/shaft_wide.png"/>
 </tile>
 <tile id="65">
  <image width="105" height="170" source="props/shaft_narrow.png"/>
 </tile>
 <tile id="66">
  <image width="130" height="68" source="props/front_roots.png"/>
 </tile>
 <tile id="67">
  <image width="98" height="78" source="props/front_fungi.png"/>
 </tile>
 <tile id="68">
  <image width="82" height="66" source="props/front_crystals.png"/>
 </tile>
 <tile id="69">
  <image width="150" height="76" source="props/front_top_roots.png"/>
 </tile>
 <tile id="70">
  <image width="84" height="76" source="props/front_top_curtain.png"/>
 </tile>
 <tile id="71">
  <image width="14" height="8" source="props/inlay_sprouts.png"/>
  <animation>
   <frame tileid="71" duration="800"/>
   <frame tileid="72" duration="800"/>
  </animation>
 </tile>
 <tile id="72">
  <image width="14" height="8" source="props/inlay_sprouts_2.png"/>
 </tile>
 <tile id="73">
  <image width="52" height="26" source="props/vent.png"/>
  <animation>
   <frame tileid="73" duration="300"/>
   <frame tileid="74" duration="300"/>
  </animation>
 </tile>
 <tile id="74">
  <image width="52" height="26" source="props/vent_2.png"/>
 </tile>
 <tile id="75">
  <image width="60" height="76" source="props/far_columns_a.png"/>
 </tile>
 <tile id="76">
  <image width="40" height="48" source="props/far_columns_b.png"/>
 </tile>
 <tile id="77">
  <image width="150" height="110" source="props/far_rootlet_left.png"/>
 </tile>
 <tile id="78">
  <image width="150" height="110" source="props/far_rootlet_right.png"/>
 </tile>
 <tile id="79">
  <image width="300" height="200" source="props/big_lantern.png"/>
 </tile>
 <tile id="80">
  <image width="198" height="185" source="props/big_mother_fungus.png"/>
 </tile>
 <tile id="81">
  <image width="166" height="139" source="props/big_crystal.png"/>
 </tile>
 <tile id="82">
  <image width="124" height="101" source="props/big_shell.png"/>
 </tile>
 <tile id="83">
  <image width="166" height="154" source="props/big_sleeper.png"/>
 </tile>
 <tile id="84">
  <image width="220" height="150" source="props/big_stag.png"/>
  <animation>
   <frame tileid="84" duration="600"/>
   <frame tileid="85" duration="600"/>
  </animation>
 </tile>
 <tile id="85">
  <image width="220" height="150" source="props/big_stag_2.png"/>
 </tile>
 <tile id="86">
  <image width="130" height="136" source="props/big_wheel.png"/>
  <animation>
   <frame tileid="86" duration="220"/>
   <frame tileid="87" duration="220"/>
   <frame tileid="88" duration="220"/>
   <frame tileid="89" duration="220"/>
  </animation>
 </tile>
 <tile id="87">
  <image width="130" height="136" source="props/big_wheel_2.png"/>
 </tile>
 <tile id="88">
  <image width="130" height="136" source="props/big_wheel_3.png"/>
 </tile>
 <tile id="89">
  <image width="130" height="136" source="props/big_wheel_4.png"/>
 </tile>
 <tile id="90">
  <image width="150" height="256" source="props/far_taproot.png"/>
 </tile>
 <tile id="91">
  <image width="150" height="256" source="props/far_taproot_tip.png"/>
 </tile>
</tileset>
