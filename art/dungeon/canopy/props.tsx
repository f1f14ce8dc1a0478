<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="canopy billboards" tilewidth="65" tileheight="97" tilecount="27" columns="0" objectalignment="center">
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
  <image width="32" height="35" source="props/loom.png"/>
 </tile>
 <tile id="17">
  <image width="20" height="16" source="props/yarn_basket.png"/>
 </tile>
 <tile id="18">
  <image width="28" height="34" source="props/butterflies.png"/>
  <animation>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="22" duration="130"/>
   <frame tileid="23" duration="130"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="28" height="34" source="props/butterflies_2.png"/>
 </tile>
 <tile id="20">
  <image width="28" height="34" source="props/butterflies_3.png"/>
 </tile>
 <tile id="21">
  <image width="28" height="34" source="props/butterflies_4.png"/>
 </tile>
 <tile id="22">
  <image width="28" height="34" source="props/butterflies_5.png"/>
 </tile>
 <tile id="23">
  <image width="28" height="34" source="props/butterflies_6.png"/>
 </tile>
 <tile id="24">
  <image width="28" height="27" source="props/bird_bath.png"/>
  <animation>
   <frame tileid="24" duration="700"/>
   <frame tileid="25" duration="700"/>
  </animation>
 </tile>
 <tile id="25">
  <image width="28" height="27" source="props/bird_bath_2.png"/>
 </tile>
 <tile id="26">
  <image width="65" height="97" source="props/tall_tree.png"/>
 </tile>
</tileset>
