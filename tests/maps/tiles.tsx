<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" spacing="0" margin="0" tilecount="4" columns="2">
 <tileoffset x="0" y="0"/>
 <image source="tiles.png" width="32" height="32"/>
 <tile id="1">
  <objectgroup>
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="hazard">
  <objectgroup>
   <object id="1" x="2" y="8" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="3" type="seed">
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="0" duration="50"/>
  </animation>
 </tile>
</tileset>
