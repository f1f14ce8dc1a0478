<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="trunk billboards" tilewidth="44" tileheight="64" tilecount="43" columns="0" objectalignment="center">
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
  <image width="13" height="36" source="props/teal_post.png"/>
  <animation>
   <frame tileid="20" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
  </animation>
 </tile>
 <tile id="21">
  <image width="13" height="36" source="props/teal_post_2.png"/>
 </tile>
 <tile id="22">
  <image width="13" height="36" source="props/teal_post_3.png"/>
 </tile>
 <tile id="23">
  <image width="13" height="36" source="props/teal_post_4.png"/>
 </tile>
 <tile id="24">
  <image width="20" height="64" source="props/column.png"/>
 </tile>
 <tile id="25">
  <image width="20" height="64" source="props/column_ivy.png"/>
 </tile>
 <tile id="26">
  <image width="19" height="32" source="props/candelabra.png"/>
  <animation>
   <frame tileid="26" duration="140"/>
   <frame tileid="27" duration="140"/>
   <frame tileid="28" duration="140"/>
   <frame tileid="29" duration="140"/>
  </animation>
 </tile>
 <tile id="27">
  <image width="19" height="32" source="props/candelabra_2.png"/>
 </tile>
 <tile id="28">
  <image width="19" height="32" source="props/candelabra_3.png"/>
 </tile>
 <tile id="29">
  <image width="19" height="32" source="props/candelabra_4.png"/>
 </tile>
 <tile id="30">
  <image width="22" height="26" source="props/globe.png"/>
 </tile>
 <tile id="31">
  <image width="34" height="28" source="props/desk.png"/>
  <animation>
   <frame tileid="31" duration="140"/>
   <frame tileid="32" duration="140"/>
   <frame tileid="33" duration="140"/>
   <frame tileid="34" duration="140"/>
  </animation>
 </tile>
 <tile id="32">
  <image width="34" height="28" source="props/desk_2.png"/>
 </tile>
 <tile id="33">
  <image width="34" height="28" source="props/desk_3.png"/>
 </tile>
 <tile id="34">
  <image width="34" height="28" source="props/desk_4.png"/>
 </tile>
 <tile id="35">
  <image width="34" height="52" source="props/flying_books.png"/>
  <animation>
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
 <tile id="36">
  <image width="34" height="52" source="props/flying_books_2.png"/>
 </tile>
 <tile id="37">
  <image width="34" height="52" source="props/flying_books_3.png"/>
 </tile>
 <tile id="38">
  <image width="34" height="52" source="props/flying_books_4.png"/>
 </tile>
 <tile id="39">
  <image width="34" height="52" source="props/flying_books_5.png"/>
 </tile>
 <tile id="40">
  <image width="34" height="52" source="props/flying_books_6.png"/>
 </tile>
 <tile id="41">
  <image width="34" height="52" source="props/flying_books_7.png"/>
 </tile>
 <tile id="42">
  <image width="34" height="52" source="props/flying_books_8.png"/>
 </tile>
</tileset>
