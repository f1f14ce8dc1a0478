<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="trunk billboards" tilewidth="146" tileheight="169" tilecount="109" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="32" height="48" source="props/relic_book.png"/>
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
  <image width="32" height="48" source="props/relic_book_2.png"/>
 </tile>
 <tile id="2">
  <image width="32" height="48" source="props/relic_book_3.png"/>
 </tile>
 <tile id="3">
  <image width="32" height="48" source="props/relic_book_4.png"/>
 </tile>
 <tile id="4">
  <image width="32" height="48" source="props/relic_book_5.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="48" source="props/relic_book_6.png"/>
 </tile>
 <tile id="6">
  <image width="32" height="48" source="props/relic_book_7.png"/>
 </tile>
 <tile id="7">
  <image width="32" height="48" source="props/relic_book_8.png"/>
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
  <image width="13" height="28" source="props/amber_lamp.png"/>
  <animation>
   <frame tileid="12" duration="170"/>
   <frame tileid="13" duration="170"/>
   <frame tileid="14" duration="170"/>
   <frame tileid="15" duration="170"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="13" height="28" source="props/amber_lamp_2.png"/>
 </tile>
 <tile id="14">
  <image width="13" height="28" source="props/amber_lamp_3.png"/>
 </tile>
 <tile id="15">
  <image width="13" height="28" source="props/amber_lamp_4.png"/>
 </tile>
 <tile id="16">
  <image width="13" height="28" source="props/teal_lamp.png"/>
  <animation>
   <frame tileid="16" duration="170"/>
   <frame tileid="17" duration="170"/>
   <frame tileid="18" duration="170"/>
   <frame tileid="19" duration="170"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="13" height="28" source="props/teal_lamp_2.png"/>
 </tile>
 <tile id="18">
  <image width="13" height="28" source="props/teal_lamp_3.png"/>
 </tile>
 <tile id="19">
  <image width="13" height="28" source="props/teal_lamp_4.png"/>
 </tile>
 <tile id="20">
  <image width="19" height="32" source="props/candelabra.png"/>
  <animation>
   <frame tileid="20" duration="140"/>
   <frame tileid="21" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="23" duration="140"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="19" height="32" source="props/candelabra_2.png"/>
 </tile>
 <tile id="22">
  <image width="19" height="32" source="props/candelabra_3.png"/>
 </tile>
 <tile id="23">
  <image width="19" height="32" source="props/candelabra_4.png"/>
 </tile>
 <tile id="24">
  <image width="13" height="36" source="props/teal_post.png"/>
  <animation>
   <frame tileid="24" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="27" duration="170"/>
  </animation>
 </tile>
 <tile id="25">
  <image width="13" height="36" source="props/teal_post_2.png"/>
 </tile>
 <tile id="26">
  <image width="13" height="36" source="props/teal_post_3.png"/>
 </tile>
 <tile id="27">
  <image width="13" height="36" source="props/teal_post_4.png"/>
 </tile>
 <tile id="28">
  <image width="112" height="124" source="../../trunk/props/big_orrery.png"/>
  <animation>
   <frame tileid="28" duration="260"/>
   <frame tileid="29" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
   <frame tileid="32" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
  </animation>
 </tile>
 <tile id="29">
  <image width="112" height="124" source="../../trunk/props/big_orrery_2.png"/>
 </tile>
 <tile id="30">
  <image width="112" height="124" source="../../trunk/props/big_orrery_3.png"/>
 </tile>
 <tile id="31">
  <image width="112" height="124" source="../../trunk/props/big_orrery_4.png"/>
 </tile>
 <tile id="32">
  <image width="112" height="124" source="../../trunk/props/big_orrery_5.png"/>
 </tile>
 <tile id="33">
  <image width="112" height="124" source="../../trunk/props/big_orrery_6.png"/>
 </tile>
 <tile id="34">
  <image width="112" height="124" source="../../trunk/props/big_orrery_7.png"/>
 </tile>
 <tile id="35">
  <image width="112" height="124" source="../../trunk/props/big_orrery_8.png"/>
 </tile>
 <tile id="36">
  <image width="74" height="132" source="../../trunk/props/big_statue.png"/>
 </tile>
 <tile id="37">
  <image width="111" height="169" source="../../trunk/props/big_house.png"/>
 </tile>
 <tile id="38">
  <image width="144" height="132" source="../../trunk/props/big_gate.png"/>
 </tile>
 <tile id="39">
  <image width="146" height="146" source="../../trunk/props/big_wheel.png"/>
  <animation>
   <frame tileid="39" duration="110"/>
   <frame tileid="40" duration="110"/>
   <frame tileid="41" duration="110"/>
   <frame tileid="42" duration="110"/>
   <frame tileid="43" duration="110"/>
   <frame tileid="44" duration="110"/>
   <frame tileid="45" duration="110"/>
   <frame tileid="46" duration="110"/>
   <frame tileid="47" duration="110"/>
   <frame tileid="48" duration="110"/>
   <frame tileid="49" duration="110"/>
   <frame tileid="50" duration="110"/>
   <frame tileid="51" duration="110"/>
   <frame tileid="52" duration="110"/>
   <frame tileid="53" duration="110"/>
   <frame tileid="54" duration="110"/>
  </animation>
 </tile>
 <tile id="40">
  <image width="146" height="146" source="../../trunk/props/big_wheel_2.png"/>
 </tile>
 <tile id="41">
  <image width="146" height="146" source="../../trunk/props/big_wheel_3.png"/>
 </tile>
 <tile id="42">
  <image width="146" height="146" source="../../trunk/props/big_wheel_4.png"/>
 </tile>
 <tile id="43">
  <image width="146" height="146" source="../../trunk/props/big_wheel_5.png"/>
 </tile>
 <tile id="44">
  <image width="146" height="146" source="../../trunk/props/big_wheel_6.png"/>
 </tile>
 <tile id="45">
  <image width="146" height="146" source="../../trunk/props/big_wheel_7.png"/>
 </tile>
 <tile id="46">
  <image width="146" height="146" source="../../trunk/props/big_wheel_8.png"/>
 </tile>
 <tile id="47">
  <image width="146" height="146" source="../../trunk/props/big_wheel_9.png"/>
 </tile>
 <tile id="48">
  <image width="146" height="146" source="../../trunk/props/big_wheel_10.png"/>
 </tile>
 <tile id="49">
  <image width="146" height="146" source="../../trunk/props/big_wheel_11.png"/>
 </tile>
 <tile id="50">
  <image width="146" height="146" source="../../trunk/props/big_wheel_12.png"/>
 </tile>
 <tile id="51">
  <image width="146" height="146" source="../../trunk/props/big_wheel_13.png"/>
 </tile>
 <tile id="52">
  <image width="146" height="146" source="../../trunk/props/big_wheel_14.png"/>
 </tile>
 <tile id="53">
  <image width="146" height="146" source="../../trunk/props/big_wheel_15.png"/>
 </tile>
 <tile id="54">
  <image width="146" height="146" source="../../trunk/props/big_wheel_16.png"/>
 </tile>
 <tile id="55">
  <image width="87" height="149" source="../../trunk/props/house_narrow.png"/>
 </tile>
 <tile id="56">
  <image width="20" height="64" source="props/column.png"/>
 </tile>
 <tile id="57">
  <image width="20" height="64" source="props/column_ivy.png"/>
 </tile>
 <tile id="58">
  <image width="17" height="34" source="../../trunk/props/broken_column.png"/>
 </tile>
 <tile id="59">
  <image width="34" height="28" source="props/desk.png"/>
  <animation>
   <frame tileid="59" duration="140"/>
   <frame tileid="60" duration="140"/>
   <frame tileid="61" duration="140"/>
   <frame tileid="62" duration="140"/>
  </animation>
 </tile>
 <tile id="60">
  <image width="34" height="28" source="props/desk_2.png"/>
 </tile>
 <tile id="61">
  <image width="34" height="28" source="props/desk_3.png"/>
 </tile>
 <tile id="62">
  <image width="34" height="28" source="props/desk_4.png"/>
 </tile>
 <tile id="63">
  <image width="22" height="26" source="props/globe.png"/>
 </tile>
 <tile id="64">
  <image width="34" height="52" source="props/flying_books.png"/>
  <animation>
   <frame tileid="64" duration="110"/>
   <frame tileid="65" duration="110"/>
   <frame tileid="66" duration="110"/>
   <frame tileid="67" duration="110"/>
   <frame tileid="68" duration="110"/>
   <frame tileid="69" duration="110"/>
   <frame tileid="70" duration="110"/>
   <frame tileid="71" duration="110"/>
  </animation>
 </tile>
 <tile id="65">
  <image width="34" height="52" source="props/flying_books_2.png"/>
 </tile>
 <tile id="66">
  <image width="34" height="52" source="props/flying_books_3.png"/>
 </tile>
 <tile id="67">
  <image width="34" height="52" source="props/flying_books_4.png"/>
 </tile>
 <tile id="68">
  <image width="34" height="52" source="props/flying_books_5.png"/>
 </tile>
 <tile id="69">
  <image width="34" height="52" source="props/flying_books_6.png"/>
 </tile>
 <tile id="70">
  <image width="34" height="52" source="props/flying_books_7.png"/>
 </tile>
 <tile id="71">
  <image width="34" height="52" source="props/flying_books_8.png"/>
 </tile>
 <tile id="72">
  <image width="31" height="26" source="../../trunk/props/book_stack.png"/>
 </tile>
 <tile id="73">
  <image width="16" height="15" source="../../trunk/props/book_pile.png"/>
 </tile>
 <tile id="74">
  <image width="12" height="18" source="../../trunk/props/chair.png"/>
 </tile>
 <tile id="75">
  <image width="16" height="48" source="../../trunk/props/long_clock.png"/>
  <animation>
   <frame tileid="75" duration="330"/>
   <frame tileid="76" duration="330"/>
   <frame tileid="77" duration="330"/>
   <frame tileid="78" duration="330"/>
  </animation>
 </tile>
 <tile id="76">
  <image width="16" height="48" source="../../trunk/props/long_clock_2.png"/>
 </tile>
 <tile id="77">
  <image width="16" height="48" source="../../trunk/props/long_clock_3.png"/>
 </tile>
 <tile id="78">
  <image width="16" height="48" source="../../trunk/props/long_clock_4.png"/>
 </tile>
 <tile id="79">
  <image width="17" height="21" source="../../trunk/props/lectern.png"/>
 </tile>
 <tile id="80">
  <image width="32" height="12" source="../../trunk/props/fern.png"/>
  <animation>
   <frame tileid="80" duration="280"/>
   <frame tileid="81" duration="280"/>
   <frame tileid="82" duration="280"/>
   <frame tileid="83" duration="280"/>
   <frame tileid="84" duration="280"/>
   <frame tileid="85" duration="280"/>
   <frame tileid="86" duration="280"/>
   <frame tileid="87" duration="280"/>
  </animation>
 </tile>
 <tile id="81">
  <image width="32" height="12" source="../../trunk/props/fern_2.png"/>
 </tile>
 <tile id="82">
  <image width="32" height="12" source="../../trunk/props/fern_3.png"/>
 </tile>
 <tile id="83">
  <image width="32" height="12" source="../../trunk/props/fern_4.png"/>
 </tile>
 <tile id="84">
  <image width="32" height="12" source="../../trunk/props/fern_5.png"/>
 </tile>
 <tile id="85">
  <image width="32" height="12" source="../../trunk/props/fern_6.png"/>
 </tile>
 <tile id="86">
  <image width="32" height="12" source="../../trunk/props/fern_7.png"/>
 </tile>
 <tile id="87">
  <image width="32" height="12" source="../../trunk/props/fern_8.png"/>
 </tile>
 <tile id="88">
  <image width="34" height="16" source="../../trunk/props/rubble_b.png"/>
 </tile>
 <tile id="89">
  <image width="22" height="9" source="../../trunk/props/rubble_a.png"/>
 </tile>
 <tile id="90">
  <image width="19" height="16" source="../../trunk/props/pots.png"/>
 </tile>
 <tile id="91">
  <image width="16" height="22" source="../../trunk/props/urn.png"/>
 </tile>
 <tile id="92">
  <image width="18" height="21" source="../../trunk/props/barrel.png"/>
 </tile>
 <tile id="93">
  <image width="40" height="30" source="../../trunk/props/winch.png"/>
 </tile>
 <tile id="94">
  <image width="40" height="40" source="../../trunk/props/gear_small.png"/>
  <animation>
   <frame tileid="94" duration="110"/>
   <frame tileid="95" duration="110"/>
   <frame tileid="96" duration="110"/>
   <frame tileid="97" duration="110"/>
   <frame tileid="98" duration="110"/>
   <frame tileid="99" duration="110"/>
  </animation>
 </tile>
 <tile id="95">
  <image width="40" height="40" source="../../trunk/props/gear_small_2.png"/>
 </tile>
 <tile id="96">
  <image width="40" height="40" source="../../trunk/props/gear_small_3.png"/>
 </tile>
 <tile id="97">
  <image width="40" height="40" source="../../trunk/props/gear_small_4.png"/>
 </tile>
 <tile id="98">
  <image width="40" height="40" source="../../trunk/props/gear_small_5.png"/>
 </tile>
 <tile id="99">
  <image width="40" height="40" source="../../trunk/props/gear_small_6.png"/>
 </tile>
 <tile id="100">
  <image width="18" height="50" source="../../trunk/props/hanging_weight.png"/>
 </tile>
 <tile id="101">
  <image width="26" height="40" source="../../trunk/props/hanging_ivy_a.png"/>
  <animation>
   <frame tileid="101" duration="300"/>
   <frame tileid="102" duration="300"/>
   <frame tileid="103" duration="300"/>
   <frame tileid="104" duration="300"/>
   <frame tileid="105" duration="300"/>
   <frame tileid="106" duration="300"/>
   <frame tileid="107" duration="300"/>
   <frame tileid="108" duration="300"/>
  </animation>
 </tile>
 <tile id="102">
  <image width="26" height="40" source="../../trunk/props/hanging_ivy_a_2.png"/>
 </tile>
 <tile id="103">
  <image width="26" height="40" source="../../trunk/props/hanging_ivy_a_3.png"/>
 </tile>
 <tile id="104">
  <image width="26" height="40" source="../../trunk/props/hanging_ivy_a_4.png"/>
 </tile>
 <tile id="105">
  <image width="26" height="40" source="../../trunk/props/hanging_ivy_a_5.png"/>
 </tile>
 <tile id="106">
  <image width="26" height="40" source="../../trunk/props/hanging_ivy_a_6.png"/>
 </tile>
 <tile id="107">
  <image width="26" height="40" source="../../trunk/props/hanging_ivy_a_7.png"/>
 </tile>
 <tile id="108">
  <image width="26" height="40" source="../../trunk/props/hanging_ivy_a_8.png"/>
 </tile>
</tileset>
