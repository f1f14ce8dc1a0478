<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="trunk props" tilewidth="146" tileheight="200" tilecount="205" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="53" source="props/arch_4.png"/>
 </tile>
 <tile id="1">
  <image width="96" height="73" source="props/arch_6.png"/>
 </tile>
 <tile id="2">
  <image width="128" height="93" source="props/arch_8.png"/>
 </tile>
 <tile id="3">
  <image width="36" height="60" source="props/window_day.png"/>
 </tile>
 <tile id="4">
  <image width="28" height="38" source="props/window_small.png"/>
 </tile>
 <tile id="5">
  <image width="28" height="42" source="props/window_dark.png"/>
 </tile>
 <tile id="6">
  <image width="44" height="80" source="props/window_fern.png"/>
 </tile>
 <tile id="7">
  <image width="48" height="80" source="props/opening_small.png"/>
 </tile>
 <tile id="8">
  <image width="64" height="112" source="props/opening_large.png"/>
 </tile>
 <tile id="9">
  <image width="32" height="42" source="props/niche.png"/>
 </tile>
 <tile id="10">
  <image width="120" height="120" source="props/big_rose_window.png"/>
 </tile>
 <tile id="11">
  <image width="54" height="54" source="props/window_round.png"/>
 </tile>
 <tile id="12">
  <image width="113" height="120" source="props/big_knot_hole.png"/>
 </tile>
 <tile id="13">
  <image width="55" height="59" source="props/knot_hole.png"/>
 </tile>
 <tile id="14">
  <image width="111" height="169" source="props/big_house.png"/>
 </tile>
 <tile id="15">
  <image width="87" height="149" source="props/house_narrow.png"/>
 </tile>
 <tile id="16">
  <image width="87" height="124" source="props/house_low.png"/>
 </tile>
 <tile id="17">
  <image width="146" height="146" source="props/big_wheel.png"/>
  <animation>
   <frame tileid="17" duration="110"/>
   <frame tileid="18" duration="110"/>
   <frame tileid="19" duration="110"/>
   <frame tileid="20" duration="110"/>
   <frame tileid="21" duration="110"/>
   <frame tileid="22" duration="110"/>
   <frame tileid="23" duration="110"/>
   <frame tileid="24" duration="110"/>
   <frame tileid="25" duration="110"/>
   <frame tileid="26" duration="110"/>
   <frame tileid="27" duration="110"/>
   <frame tileid="28" duration="110"/>
   <frame tileid="29" duration="110"/>
   <frame tileid="30" duration="110"/>
   <frame tileid="31" duration="110"/>
   <frame tileid="32" duration="110"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="146" height="146" source="props/big_wheel_2.png"/>
 </tile>
 <tile id="19">
  <image width="146" height="146" source="props/big_wheel_3.png"/>
 </tile>
 <tile id="20">
  <image width="146" height="146" source="props/big_wheel_4.png"/>
 </tile>
 <tile id="21">
  <image width="146" height="146" source="props/big_wheel_5.png"/>
 </tile>
 <tile id="22">
  <image width="146" height="146" source="props/big_wheel_6.png"/>
 </tile>
 <tile id="23">
  <image width="146" height="146" source="props/big_wheel_7.png"/>
 </tile>
 <tile id="24">
  <image width="146" height="146" source="props/big_wheel_8.png"/>
 </tile>
 <tile id="25">
  <image width="146" height="146" source="props/big_wheel_9.png"/>
 </tile>
 <tile id="26">
  <image width="146" height="146" source="props/big_wheel_10.png"/>
 </tile>
 <tile id="27">
  <image width="146" height="146" source="props/big_wheel_11.png"/>
 </tile>
 <tile id="28">
  <image width="146" height="146" source="props/big_wheel_12.png"/>
 </tile>
 <tile id="29">
  <image width="146" height="146" source="props/big_wheel_13.png"/>
 </tile>
 <tile id="30">
  <image width="146" height="146" source="props/big_wheel_14.png"/>
 </tile>
 <tile id="31">
  <image width="146" height="146" source="props/big_wheel_15.png"/>
 </tile>
 <tile id="32">
  <image width="146" height="146" source="props/big_wheel_16.png"/>
 </tile>
 <tile id="33">
  <image width="74" height="74" source="props/gear_large.png"/>
  <animation>
   <frame tileid="33" duration="110"/>
   <frame tileid="34" duration="110"/>
   <frame tileid="35" duration="110"/>
   <frame tileid="36" duration="110"/>
   <frame tileid="37" duration="110"/>
   <frame tileid="38" duration="110"/>
   <frame tileid="39" duration="110"/>
   <frame tileid="40" duration="110"/>
   <frame tileid="41" duration="110"/>
   <frame tileid="42" duration="110"/>
  </animation>
 </tile>
 <tile id="34">
  <image width="74" height="74" source="props/gear_large_2.png"/>
 </tile>
 <tile id="35">
  <image width="74" height="74" source="props/gear_large_3.png"/>
 </tile>
 <tile id="36">
  <image width="74" height="74" source="props/gear_large_4.png"/>
 </tile>
 <tile id="37">
  <image width="74" height="74" source="props/gear_large_5.png"/>
 </tile>
 <tile id="38">
  <image width="74" height="74" source="props/gear_large_6.png"/>
 </tile>
 <tile id="39">
  <image width="74" height="74" source="props/gear_large_7.png"/>
 </tile>
 <tile id="40">
  <image width="74" height="74" source="props/gear_large_8.png"/>
 </tile>
 <tile id="41">
  <image width="74" height="74" source="props/gear_large_9.png"/>
 </tile>
 <tile id="42">
  <image width="74" height="74" source="props/gear_large_10.png"/>
 </tile>
 <tile id="43">
  <image width="40" height="40" source="props/gear_small.png"/>
  <animation>
   <frame tileid="43" duration="110"/>
   <frame tileid="44" duration="110"/>
   <frame tileid="45" duration="110"/>
   <frame tileid="46" duration="110"/>
   <frame tileid="47" duration="110"/>
   <frame tileid="48" duration="110"/>
  </animation>
 </tile>
 <tile id="44">
  <image width="40" height="40" source="props/gear_small_2.png"/>
 </tile>
 <tile id="45">
  <image width="40" height="40" source="props/gear_small_3.png"/>
 </tile>
 <tile id="46">
  <image width="40" height="40" source="props/gear_small_4.png"/>
 </tile>
 <tile id="47">
  <image width="40" height="40" source="props/gear_small_5.png"/>
 </tile>
 <tile id="48">
  <image width="40" height="40" source="props/gear_small_6.png"/>
 </tile>
 <tile id="49">
  <image width="126" height="139" source="props/hanging_great_bell.png"/>
  <animation>
   <frame tileid="49" duration="280"/>
   <frame tileid="50" duration="280"/>
   <frame tileid="51" duration="280"/>
   <frame tileid="52" duration="280"/>
   <frame tileid="53" duration="280"/>
   <frame tileid="54" duration="280"/>
   <frame tileid="55" duration="280"/>
   <frame tileid="56" duration="280"/>
  </animation>
 </tile>
 <tile id="50">
  <image width="126" height="139" source="props/hanging_great_bell_2.png"/>
 </tile>
 <tile id="51">
  <image width="126" height="139" source="props/hanging_great_bell_3.png"/>
 </tile>
 <tile id="52">
  <image width="126" height="139" source="props/hanging_great_bell_4.png"/>
 </tile>
 <tile id="53">
  <image width="126" height="139" source="props/hanging_great_bell_5.png"/>
 </tile>
 <tile id="54">
  <image width="126" height="139" source="props/hanging_great_bell_6.png"/>
 </tile>
 <tile id="55">
  <image width="126" height="139" source="props/hanging_great_bell_7.png"/>
 </tile>
 <tile id="56">
  <image width="126" height="139" source="props/hanging_great_bell_8.png"/>
 </tile>
 <tile id="57">
  <image width="31" height="35" source="props/hanging_bell.png"/>
 </tile>
 <tile id="58">
  <image width="50" height="41" source="props/fallen_bell.png"/>
 </tile>
 <tile id="59">
  <image width="74" height="132" source="props/big_statue.png"/>
 </tile>
 <tile id="60">
  <image width="88" height="96" source="props/big_hearth.png"/>
  <animation>
   <frame tileid="60" duration="140"/>
   <frame tileid="61" duration="140"/>
   <frame tileid="62" duration="140"/>
   <frame tileid="63" duration="140"/>
  </animation>
 </tile>
 <tile id="61">
  <image width="88" height="96" source="props/big_hearth_2.png"/>
 </tile>
 <tile id="62">
  <image width="88" height="96" source="props/big_hearth_3.png"/>
 </tile>
 <tile id="63">
  <image width="88" height="96" source="props/big_hearth_4.png"/>
 </tile>
 <tile id="64">
  <image width="96" height="96" source="props/big_clock.png"/>
 </tile>
 <tile id="65">
  <image width="112" height="124" source="props/big_orrery.png"/>
  <animation>
   <frame tileid="65" duration="260"/>
   <frame tileid="66" duration="260"/>
   <frame tileid="67" duration="260"/>
   <frame tileid="68" duration="260"/>
   <frame tileid="69" duration="260"/>
   <frame tileid="70" duration="260"/>
   <frame tileid="71" duration="260"/>
   <frame tileid="72" duration="260"/>
  </animation>
 </tile>
 <tile id="66">
  <image width="112" height="124" source="props/big_orrery_2.png"/>
 </tile>
 <tile id="67">
  <image width="112" height="124" source="props/big_orrery_3.png"/>
 </tile>
 <tile id="68">
  <image width="112" height="124" source="props/big_orrery_4.png"/>
 </tile>
 <tile id="69">
  <image width="112" height="124" source="props/big_orrery_5.png"/>
 </tile>
 <tile id="70">
  <image width="112" height="124" source="props/big_orrery_6.png"/>
 </tile>
 <tile id="71">
  <image width="112" height="124" source="props/big_orrery_7.png"/>
 </tile>
 <tile id="72">
  <image width="112" height="124" source="props/big_orrery_8.png"/>
 </tile>
 <tile id="73">
  <image width="92" height="113" source="props/hanging_amber.png"/>
 </tile>
 <tile id="74">
  <image width="144" height="132" source="props/big_gate.png"/>
 </tile>
 <tile id="75">
  <image width="16" height="22" source="props/urn.png"/>
 </tile>
 <tile id="76">
  <image width="19" height="16" source="props/pots.png"/>
 </tile>
 <tile id="77">
  <image width="18" height="21" source="props/barrel.png"/>
 </tile>
 <tile id="78">
  <image width="19" height="14" source="props/sacks.png"/>
 </tile>
 <tile id="79">
  <image width="22" height="9" source="props/rubble_a.png"/>
 </tile>
 <tile id="80">
  <image width="34" height="16" source="props/rubble_b.png"/>
 </tile>
 <tile id="81">
  <image width="17" height="34" source="props/broken_column.png"/>
 </tile>
 <tile id="82">
  <image width="32" height="17" source="props/table.png"/>
 </tile>
 <tile id="83">
  <image width="12" height="18" source="props/chair.png"/>
 </tile>
 <tile id="84">
  <image width="46" height="26" source="props/bed.png"/>
 </tile>
 <tile id="85">
  <image width="32" height="46" source="props/dresser.png"/>
 </tile>
 <tile id="86">
  <image width="16" height="48" source="props/long_clock.png"/>
  <animation>
   <frame tileid="86" duration="330"/>
   <frame tileid="87" duration="330"/>
   <frame tileid="88" duration="330"/>
   <frame tileid="89" duration="330"/>
  </animation>
 </tile>
 <tile id="87">
  <image width="16" height="48" source="props/long_clock_2.png"/>
 </tile>
 <tile id="88">
  <image width="16" height="48" source="props/long_clock_3.png"/>
 </tile>
 <tile id="89">
  <image width="16" height="48" source="props/long_clock_4.png"/>
 </tile>
 <tile id="90">
  <image width="16" height="15" source="props/book_pile.png"/>
 </tile>
 <tile id="91">
  <image width="31" height="26" source="props/book_stack.png"/>
 </tile>
 <tile id="92">
  <image width="17" height="21" source="props/lectern.png"/>
 </tile>
 <tile id="93">
  <image width="16" height="62" source="props/ladder.png"/>
 </tile>
 <tile id="94">
  <image width="15" height="13" source="props/candles.png"/>
  <animation>
   <frame tileid="94" duration="150"/>
   <frame tileid="95" duration="150"/>
   <frame tileid="96" duration="150"/>
   <frame tileid="97" duration="150"/>
  </animation>
 </tile>
 <tile id="95">
  <image width="15" height="13" source="props/candles_2.png"/>
 </tile>
 <tile id="96">
  <image width="15" height="13" source="props/candles_3.png"/>
 </tile>
 <tile id="97">
  <image width="15" height="13" source="props/candles_4.png"/>
 </tile>
 <tile id="98">
  <image width="9" height="15" source="props/sconce.png"/>
  <animation>
   <frame tileid="98" duration="150"/>
   <frame tileid="99" duration="150"/>
   <frame tileid="100" duration="150"/>
   <frame tileid="101" duration="150"/>
  </animation>
 </tile>
 <tile id="99">
  <image width="9" height="15" source="props/sconce_2.png"/>
 </tile>
 <tile id="100">
  <image width="9" height="15" source="props/sconce_3.png"/>
 </tile>
 <tile id="101">
  <image width="9" height="15" source="props/sconce_4.png"/>
 </tile>
 <tile id="102">
  <image width="46" height="44" source="props/hanging_chandelier.png"/>
  <animation>
   <frame tileid="102" duration="150"/>
   <frame tileid="103" duration="150"/>
   <frame tileid="104" duration="150"/>
   <frame tileid="105" duration="150"/>
  </animation>
 </tile>
 <tile id="103">
  <image width="46" height="44" source="props/hanging_chandelier_2.png"/>
 </tile>
 <tile id="104">
  <image width="46" height="44" source="props/hanging_chandelier_3.png"/>
 </tile>
 <tile id="105">
  <image width="46" height="44" source="props/hanging_chandelier_4.png"/>
 </tile>
 <tile id="106">
  <image width="15" height="34" source="props/hanging_lantern.png"/>
  <animation>
   <frame tileid="106" duration="240"/>
   <frame tileid="107" duration="240"/>
   <frame tileid="108" duration="240"/>
   <frame tileid="109" duration="240"/>
   <frame tileid="110" duration="240"/>
   <frame tileid="111" duration="240"/>
   <frame tileid="112" duration="240"/>
   <frame tileid="113" duration="240"/>
  </animation>
 </tile>
 <tile id="107">
  <image width="15" height="34" source="props/hanging_lantern_2.png"/>
 </tile>
 <tile id="108">
  <image width="15" height="34" source="props/hanging_lantern_3.png"/>
 </tile>
 <tile id="109">
  <image width="15" height="34" source="props/hanging_lantern_4.png"/>
 </tile>
 <tile id="110">
  <image width="15" height="34" source="props/hanging_lantern_5.png"/>
 </tile>
 <tile id="111">
  <image width="15" height="34" source="props/hanging_lantern_6.png"/>
 </tile>
 <tile id="112">
  <image width="15" height="34" source="props/hanging_lantern_7.png"/>
 </tile>
 <tile id="113">
  <image width="15" height="34" source="props/hanging_lantern_8.png"/>
 </tile>
 <tile id="114">
  <image width="13" height="52" source="props/street_lamp.png"/>
 </tile>
 <tile id="115">
  <image width="28" height="52" source="props/hanging_banner_blue.png"/>
  <animation>
   <frame tileid="115" duration="220"/>
   <frame tileid="116" duration="220"/>
   <frame tileid="117" duration="220"/>
   <frame tileid="118" duration="220"/>
   <frame tileid="119" duration="220"/>
   <frame tileid="120" duration="220"/>
   <frame tileid="121" duration="220"/>
   <frame tileid="122" duration="220"/>
  </animation>
 </tile>
 <tile id="116">
  <image width="28" height="52" source="props/hanging_banner_blue_2.png"/>
 </tile>
 <tile id="117">
  <image width="28" height="52" source="props/hanging_banner_blue_3.png"/>
 </tile>
 <tile id="118">
  <image width="28" height="52" source="props/hanging_banner_blue_4.png"/>
 </tile>
 <tile id="119">
  <image width="28" height="52" source="props/hanging_banner_blue_5.png"/>
 </tile>
 <tile id="120">
  <image width="28" height="52" source="props/hanging_banner_blue_6.png"/>
 </tile>
 <tile id="121">
  <image width="28" height="52" source="props/hanging_banner_blue_7.png"/>
 </tile>
 <tile id="122">
  <image width="28" height="52" source="props/hanging_banner_blue_8.png"/>
 </tile>
 <tile id="123">
  <image width="28" height="44" source="props/hanging_banner_plum.png"/>
  <animation>
   <frame tileid="123" duration="240"/>
   <frame tileid="124" duration="240"/>
   <frame tileid="125" duration="240"/>
   <frame tileid="126" duration="240"/>
   <frame tileid="127" duration="240"/>
   <frame tileid="128" duration="240"/>
   <frame tileid="129" duration="240"/>
   <frame tileid="130" duration="240"/>
  </animation>
 </tile>
 <tile id="124">
  <image width="28" height="44" source="props/hanging_banner_plum_2.png"/>
 </tile>
 <tile id="125">
  <image width="28" height="44" source="props/hanging_banner_plum_3.png"/>
 </tile>
 <tile id="126">
  <image width="28" height="44" source="props/hanging_banner_plum_4.png"/>
 </tile>
 <tile id="127">
  <image width="28" height="44" source="props/hanging_banner_plum_5.png"/>
 </tile>
 <tile id="128">
  <image width="28" height="44" source="props/hanging_banner_plum_6.png"/>
 </tile>
 <tile id="129">
  <image width="28" height="44" source="props/hanging_banner_plum_7.png"/>
 </tile>
 <tile id="130">
  <image width="28" height="44" source="props/hanging_banner_plum_8.png"/>
 </tile>
 <tile id="131">
  <image width="80" height="30" source="props/hanging_laundry.png"/>
 </tile>
 <tile id="132">
  <image width="26" height="40" source="props/hanging_ivy_a.png"/>
  <animation>
   <frame tileid="132" duration="300"/>
   <frame tileid="133" duration="300"/>
   <frame tileid="134" duration="300"/>
   <frame tileid="135" duration="300"/>
   <frame tileid="136" duration="300"/>
   <frame tileid="137" duration="300"/>
   <frame tileid="138" duration="300"/>
   <frame tileid="139" duration="300"/>
  </animation>
 </tile>
 <tile id="133">
  <image width="26" height="40" source="props/hanging_ivy_a_2.png"/>
 </tile>
 <tile id="134">
  <image width="26" height="40" source="props/hanging_ivy_a_3.png"/>
 </tile>
 <tile id="135">
  <image width="26" height="40" source="props/hanging_ivy_a_4.png"/>
 </tile>
 <tile id="136">
  <image width="26" height="40" source="props/hanging_ivy_a_5.png"/>
 </tile>
 <tile id="137">
  <image width="26" height="40" source="props/hanging_ivy_a_6.png"/>
 </tile>
 <tile id="138">
  <image width="26" height="40" source="props/hanging_ivy_a_7.png"/>
 </tile>
 <tile id="139">
  <image width="26" height="40" source="props/hanging_ivy_a_8.png"/>
 </tile>
 <tile id="140">
  <image width="26" height="60" source="props/hanging_ivy_b.png"/>
  <animation>
   <frame tileid="140" duration="300"/>
   <frame tileid="141" duration="300"/>
   <frame tileid="142" duration="300"/>
   <frame tileid="143" duration="300"/>
   <frame tileid="144" duration="300"/>
   <frame tileid="145" duration="300"/>
   <frame tileid="146" duration="300"/>
   <frame tileid="147" duration="300"/>
  </animation>
 </tile>
 <tile id="141">
  <image width="26" height="60" source="props/hanging_ivy_b_2.png"/>
 </tile>
 <tile id="142">
  <image width="26" height="60" source="props/hanging_ivy_b_3.png"/>
 </tile>
 <tile id="143">
  <image width="26" height="60" source="props/hanging_ivy_b_4.png"/>
 </tile>
 <tile id="144">
  <image width="26" height="60" source="props/hanging_ivy_b_5.png"/>
 </tile>
 <tile id="145">
  <image width="26" height="60" source="props/hanging_ivy_b_6.png"/>
 </tile>
 <tile id="146">
  <image width="26" height="60" source="props/hanging_ivy_b_7.png"/>
 </tile>
 <tile id="147">
  <image width="26" height="60" source="props/hanging_ivy_b_8.png"/>
 </tile>
 <tile id="148">
  <image width="26" height="40" source="props/hanging_roots.png"/>
 </tile>
 <tile id="149">
  <image width="17" height="14" source="props/hanging_resin.png"/>
 </tile>
 <tile id="150">
  <image width="24" height="24" source="props/web_left.png"/>
 </tile>
 <tile id="151">
  <image width="24" height="24" source="props/web_right.png"/>
 </tile>
 <tile id="152">
  <image width="18" height="50" source="props/hanging_weight.png"/>
 </tile>
 <tile id="153">
  <image width="27" height="25" source="props/fungi.png"/>
 </tile>
 <tile id="154">
  <image width="15" height="10" source="props/toadstools.png"/>
 </tile>
 <tile id="155">
  <image width="32" height="12" source="props/fern.png"/>
  <animation>
   <frame tileid="155" duration="280"/>
   <frame tileid="156" duration="280"/>
   <frame tileid="157" duration="280"/>
   <frame tileid="158" duration="280"/>
   <frame tileid="159" duration="280"/>
   <frame tileid="160" duration="280"/>
   <frame tileid="161" duration="280"/>
   <frame tileid="162" duration="280"/>
  </animation>
 </tile>
 <tile id="156">
  <image width="32" height="12" source="props/fern_2.png"/>
 </tile>
 <tile id="157">
  <image width="32" height="12" source="props/fern_3.png"/>
 </tile>
 <tile id="158">
  <image width="32" height="12" source="props/fern_4.png"/>
 </tile>
 <tile id="159">
  <image width="32" height="12" source="props/fern_5.png"/>
 </tile>
 <tile id="160">
  <image width="32" height="12" source="props/fern_6.png"/>
 </tile>
 <tile id="161">
  <image width="32" height="12" source="props/fern_7.png"/>
 </tile>
 <tile id="162">
  <image width="32" height="12" source="props/fern_8.png"/>
 </tile>
 <tile id="163">
  <image width="26" height="24" source="props/portrait.png"/>
 </tile>
 <tile id="164">
  <image width="40" height="30" source="props/winch.png"/>
 </tile>
 <tile id="165">
  <image width="22" height="20" source="props/cart_wheel.png"/>
 </tile>
 <tile id="166">
  <image width="34" height="48" source="props/wall_ivy_a.png"/>
 </tile>
 <tile id="167">
  <image width="34" height="34" source="props/wall_ivy_b.png"/>
 </tile>
 <tile id="168">
  <image width="138" height="200" source="props/shaft_wide.png"/>
 </tile>
 <tile id="169">
  <image width="71" height="106" source="props/shaft_narrow.png"/>
 </tile>
 <tile id="170">
  <image width="64" height="64" source="props/dust.png"/>
  <animation>
   <frame tileid="170" duration="260"/>
   <frame tileid="171" duration="260"/>
   <frame tileid="172" duration="260"/>
   <frame tileid="173" duration="260"/>
   <frame tileid="174" duration="260"/>
   <frame tileid="175" duration="260"/>
   <frame tileid="176" duration="260"/>
   <frame tileid="177" duration="260"/>
  </animation>
 </tile>
 <tile id="171">
  <image width="64" height="64" source="props/dust_2.png"/>
 </tile>
 <tile id="172">
  <image width="64" height="64" source="props/dust_3.png"/>
 </tile>
 <tile id="173">
  <image width="64" height="64" source="props/dust_4.png"/>
 </tile>
 <tile id="174">
  <image width="64" height="64" source="props/dust_5.png"/>
 </tile>
 <tile id="175">
  <image width="64" height="64" source="props/dust_6.png"/>
 </tile>
 <tile id="176">
  <image width="64" height="64" source="props/dust_7.png"/>
 </tile>
 <tile id="177">
  <image width="64" height="64" source="props/dust_8.png"/>
 </tile>
 <tile id="178">
  <image width="40" height="112" source="props/front_top_chains.png"/>
 </tile>
 <tile id="179">
  <image width="90" height="60" source="props/front_top_ivy.png"/>
 </tile>
 <tile id="180">
  <image width="72" height="66" source="props/front_top_curtain.png"/>
 </tile>
 <tile id="181">
  <image width="60" height="44" source="props/carved_arcade.png"/>
 </tile>
 <tile id="182">
  <image width="40" height="40" source="props/carved_roundel.png"/>
 </tile>
 <tile id="183">
  <image width="28" height="36" source="props/carved_grate.png"/>
 </tile>
 <tile id="184">
  <image width="62" height="33" source="props/carved_courses.png"/>
 </tile>
 <tile id="185">
  <image width="26" height="30" source="props/carved_resin.png"/>
 </tile>
 <tile id="186">
  <image width="112" height="32" source="props/carved_root_a.png"/>
 </tile>
 <tile id="187">
  <image width="96" height="32" source="props/carved_root_b.png"/>
 </tile>
 <tile id="188">
  <image width="32" height="80" source="props/carved_root_c.png"/>
 </tile>
 <tile id="189">
  <image width="144" height="48" source="props/carved_root_d.png"/>
 </tile>
 <tile id="190">
  <image width="48" height="30" source="props/carved_cellar.png"/>
 </tile>
 <tile id="191">
  <image width="44" height="36" source="props/drape_a.png"/>
 </tile>
 <tile id="192">
  <image width="30" height="44" source="props/drape_b.png"/>
 </tile>
 <tile id="193">
  <image width="56" height="28" source="props/drape_c.png"/>
 </tile>
 <tile id="194">
  <image width="96" height="112" source="props/wall_root_a.png"/>
 </tile>
 <tile id="195">
  <image width="80" height="80" source="props/wall_root_b.png"/>
 </tile>
 <tile id="196">
  <image width="54" height="62" source="props/wall_tapestry_tree.png"/>
 </tile>
 <tile id="197">
  <image width="54" height="62" source="props/wall_tapestry_moon.png"/>
 </tile>
 <tile id="198">
  <image width="80" height="80" source="props/lamplight_bricks.png"/>
 </tile>
 <tile id="199">
  <image width="112" height="112" source="props/lamplight_bricks_wide.png"/>
 </tile>
 <tile id="200">
  <image width="52" height="52" source="props/lamplight_round.png"/>
 </tile>
 <tile id="201">
  <image width="54" height="23" source="props/great_fern.png"/>
  <animation>
   <frame tileid="201" duration="420"/>
   <frame tileid="202" duration="420"/>
   <frame tileid="203" duration="420"/>
   <frame tileid="204" duration="420"/>
  </animation>
 </tile>
 <tile id="202">
  <image width="54" height="23" source="props/great_fern_2.png"/>
 </tile>
 <tile id="203">
  <image width="54" height="23" source="props/great_fern_3.png"/>
 </tile>
 <tile id="204">
  <image width="54" height="23" source="props/great_fern_4.png"/>
 </tile>
</tileset>
