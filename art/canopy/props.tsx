<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="canopy props" tilewidth="326" tileheight="200" tilecount="177" columns="0" objectalignment="bottomleft">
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
 <tile id="102">
  <image width="248" height="150" source="props/tree_right.png"/>
 </tile>
 <tile id="103">
  <image width="234" height="145" source="props/tree_left.png"/>
 </tile>
 <tile id="104">
  <image width="188" height="137" source="props/tree_fork.png"/>
 </tile>
 <tile id="105">
  <image width="106" height="94" source="props/tree_small.png"/>
 </tile>
 <tile id="106">
  <image width="158" height="112" source="props/tree_bloom.png"/>
 </tile>
 <tile id="107">
  <image width="108" height="90" source="props/tree_bloom_small.png"/>
 </tile>
 <tile id="108">
  <image width="36" height="73" source="props/hanging_hut_a.png"/>
 </tile>
 <tile id="109">
  <image width="36" height="61" source="props/hanging_hut_b.png"/>
 </tile>
 <tile id="110">
  <image width="98" height="30" source="props/hanging_lanterns.png"/>
  <animation>
   <frame tileid="110" duration="420"/>
   <frame tileid="111" duration="420"/>
   <frame tileid="112" duration="420"/>
   <frame tileid="113" duration="420"/>
  </animation>
 </tile>
 <tile id="111">
  <image width="98" height="30" source="props/hanging_lanterns_2.png"/>
 </tile>
 <tile id="112">
  <image width="98" height="30" source="props/hanging_lanterns_3.png"/>
 </tile>
 <tile id="113">
  <image width="98" height="30" source="props/hanging_lanterns_4.png"/>
 </tile>
 <tile id="114">
  <image width="78" height="40" source="props/washing_line.png"/>
  <animation>
   <frame tileid="114" duration="240"/>
   <frame tileid="115" duration="240"/>
   <frame tileid="116" duration="240"/>
   <frame tileid="117" duration="240"/>
  </animation>
 </tile>
 <tile id="115">
  <image width="78" height="40" source="props/washing_line_2.png"/>
 </tile>
 <tile id="116">
  <image width="78" height="40" source="props/washing_line_3.png"/>
 </tile>
 <tile id="117">
  <image width="78" height="40" source="props/washing_line_4.png"/>
 </tile>
 <tile id="118">
  <image width="21" height="34" source="props/pinwheel_a.png"/>
  <animation>
   <frame tileid="118" duration="110"/>
   <frame tileid="119" duration="110"/>
   <frame tileid="120" duration="110"/>
   <frame tileid="121" duration="110"/>
  </animation>
 </tile>
 <tile id="119">
  <image width="21" height="34" source="props/pinwheel_a_2.png"/>
 </tile>
 <tile id="120">
  <image width="21" height="34" source="props/pinwheel_a_3.png"/>
 </tile>
 <tile id="121">
  <image width="21" height="34" source="props/pinwheel_a_4.png"/>
 </tile>
 <tile id="122">
  <image width="21" height="26" source="props/pinwheel_b.png"/>
  <animation>
   <frame tileid="122" duration="90"/>
   <frame tileid="123" duration="90"/>
   <frame tileid="124" duration="90"/>
   <frame tileid="125" duration="90"/>
  </animation>
 </tile>
 <tile id="123">
  <image width="21" height="26" source="props/pinwheel_b_2.png"/>
 </tile>
 <tile id="124">
  <image width="21" height="26" source="props/pinwheel_b_3.png"/>
 </tile>
 <tile id="125">
  <image width="21" height="26" source="props/pinwheel_b_4.png"/>
 </tile>
 <tile id="126">
  <image width="80" height="62" source="props/windsock.png"/>
  <animation>
   <frame tileid="126" duration="150"/>
   <frame tileid="127" duration="150"/>
   <frame tileid="128" duration="150"/>
   <frame tileid="129" duration="150"/>
  </animation>
 </tile>
 <tile id="127">
  <image width="80" height="62" source="props/windsock_2.png"/>
 </tile>
 <tile id="128">
  <image width="80" height="62" source="props/windsock_3.png"/>
 </tile>
 <tile id="129">
  <image width="80" height="62" source="props/windsock_4.png"/>
 </tile>
 <tile id="130">
  <image width="170" height="126" source="props/big_dandelions.png"/>
  <animation>
   <frame tileid="130" duration="220"/>
   <frame tileid="131" duration="220"/>
   <frame tileid="132" duration="220"/>
   <frame tileid="133" duration="220"/>
   <frame tileid="134" duration="220"/>
   <frame tileid="135" duration="220"/>
  </animation>
 </tile>
 <tile id="131">
  <image width="170" height="126" source="props/big_dandelions_2.png"/>
 </tile>
 <tile id="132">
  <image width="170" height="126" source="props/big_dandelions_3.png"/>
 </tile>
 <tile id="133">
  <image width="170" height="126" source="props/big_dandelions_4.png"/>
 </tile>
 <tile id="134">
  <image width="170" height="126" source="props/big_dandelions_5.png"/>
 </tile>
 <tile id="135">
  <image width="170" height="126" source="props/big_dandelions_6.png"/>
 </tile>
 <tile id="136">
  <image width="37" height="43" source="props/dandelions.png"/>
 </tile>
 <tile id="137">
  <image width="11" height="8" source="props/bluebird.png"/>
  <animation>
   <frame tileid="137" duration="380"/>
   <frame tileid="138" duration="380"/>
   <frame tileid="139" duration="380"/>
   <frame tileid="140" duration="380"/>
  </animation>
 </tile>
 <tile id="138">
  <image width="11" height="8" source="props/bluebird_2.png"/>
 </tile>
 <tile id="139">
  <image width="11" height="8" source="props/bluebird_3.png"/>
 </tile>
 <tile id="140">
  <image width="11" height="8" source="props/bluebird_4.png"/>
 </tile>
 <tile id="141">
  <image width="120" height="112" source="props/kite.png"/>
  <animation>
   <frame tileid="141" duration="240"/>
   <frame tileid="142" duration="240"/>
   <frame tileid="143" duration="240"/>
   <frame tileid="144" duration="240"/>
  </animation>
 </tile>
 <tile id="142">
  <image width="120" height="112" source="props/kite_2.png"/>
 </tile>
 <tile id="143">
  <image width="120" height="112" source="props/kite_3.png"/>
 </tile>
 <tile id="144">
  <image width="120" height="112" source="props/kite_4.png"/>
 </tile>
 <tile id="145">
  <image width="147" height="102" source="props/big_toadstool_house.png"/>
 </tile>
 <tile id="146">
  <image width="157" height="133" source="props/big_gate.png"/>
 </tile>
 <tile id="147">
  <image width="326" height="144" source="props/shaft_rainbow.png"/>
 </tile>
 <tile id="148">
  <image width="96" height="60" source="props/drifting_tufts.png"/>
  <animation>
   <frame tileid="148" duration="130"/>
   <frame tileid="149" duration="130"/>
   <frame tileid="150" duration="130"/>
   <frame tileid="151" duration="130"/>
   <frame tileid="152" duration="130"/>
   <frame tileid="153" duration="130"/>
   <frame tileid="154" duration="130"/>
   <frame tileid="155" duration="130"/>
   <frame tileid="156" duration="130"/>
   <frame tileid="157" duration="130"/>
   <frame tileid="158" duration="130"/>
   <frame tileid="159" duration="130"/>
  </animation>
 </tile>
 <tile id="149">
  <image width="96" height="60" source="props/drifting_tufts_2.png"/>
 </tile>
 <tile id="150">
  <image width="96" height="60" source="props/drifting_tufts_3.png"/>
 </tile>
 <tile id="151">
  <image width="96" height="60" source="props/drifting_tufts_4.png"/>
 </tile>
 <tile id="152">
  <image width="96" height="60" source="props/drifting_tufts_5.png"/>
 </tile>
 <tile id="153">
  <image width="96" height="60" source="props/drifting_tufts_6.png"/>
 </tile>
 <tile id="154">
  <image width="96" height="60" source="props/drifting_tufts_7.png"/>
 </tile>
 <tile id="155">
  <image width="96" height="60" source="props/drifting_tufts_8.png"/>
 </tile>
 <tile id="156">
  <image width="96" height="60" source="props/drifting_tufts_9.png"/>
 </tile>
 <tile id="157">
  <image width="96" height="60" source="props/drifting_tufts_10.png"/>
 </tile>
 <tile id="158">
  <image width="96" height="60" source="props/drifting_tufts_11.png"/>
 </tile>
 <tile id="159">
  <image width="96" height="60" source="props/drifting_tufts_12.png"/>
 </tile>
 <tile id="160">
  <image width="48" height="64" source="props/gust.png"/>
  <animation>
   <frame tileid="160" duration="70"/>
   <frame tileid="161" duration="70"/>
   <frame tileid="162" duration="70"/>
   <frame tileid="163" duration="70"/>
   <frame tileid="164" duration="70"/>
   <frame tileid="165" duration="70"/>
   <frame tileid="166" duration="70"/>
   <frame tileid="167" duration="70"/>
  </animation>
 </tile>
 <tile id="161">
  <image width="48" height="64" source="props/gust_2.png"/>
 </tile>
 <tile id="162">
  <image width="48" height="64" source="props/gust_3.png"/>
 </tile>
 <tile id="163">
  <image width="48" height="64" source="props/gust_4.png"/>
 </tile>
 <tile id="164">
  <image width="48" height="64" source="props/gust_5.png"/>
 </tile>
 <tile id="165">
  <image width="48" height="64" source="props/gust_6.png"/>
 </tile>
 <tile id="166">
  <image width="48" height="64" source="props/gust_7.png"/>
 </tile>
 <tile id="167">
  <image width="48" height="64" source="props/gust_8.png"/>
 </tile>
 <tile id="168">
  <image width="46" height="17" source="props/knot_small.png"/>
 </tile>
 <tile id="169">
  <image width="72" height="28" source="props/knot_large.png"/>
 </tile>
 <tile id="170">
  <image width="64" height="30" source="props/knot_owlet.png"/>
 </tile>
 <tile id="171">
  <image width="24" height="64" source="props/knot_upright.png"/>
 </tile>
 <tile id="172">
  <image width="28" height="20" source="props/knot_fungi.png"/>
 </tile>
 <tile id="173">
  <image width="52" height="34" source="props/drape_a.png"/>
 </tile>
 <tile id="174">
  <image width="34" height="40" source="props/drape_b.png"/>
 </tile>
 <tile id="175">
  <image width="66" height="27" source="props/drape_c.png"/>
 </tile>
 <tile id="176">
  <image width="32" height="37" source="props/bark_lichen.png"/>
 </tile>
</tileset>
