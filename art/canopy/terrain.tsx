<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="canopy terrain" tilewidth="16" tileheight="16" tilecount="544" columns="16">
 <image source="terrain.png" width="256" height="544"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid" probability="0.3"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid" probability="0.3"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid" probability="0.3"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid" probability="0.3"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid" probability="0.08"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid" probability="0.08"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="96" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="97" type="solid"/>
 <tile id="99" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="100" type="solid"/>
 <tile id="102" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="103" type="solid"/>
 <tile id="105" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="solid"/>
 <tile id="108" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="solid"/>
 <tile id="111" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="112" type="solid"/>
 <tile id="114" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="115" type="solid"/>
 <tile id="117" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="118" type="solid"/>
 <tile id="120" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="121" type="solid"/>
 <tile id="123" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="124" type="solid"/>
 <tile id="126" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="127" type="solid"/>
 <tile id="129" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="130" type="solid"/>
 <tile id="132" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="133" type="solid"/>
 <tile id="135" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="136" type="solid"/>
 <tile id="138" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="139" type="solid"/>
 <tile id="141" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="142" type="solid"/>
 <tile id="144" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="145" type="solid"/>
 <tile id="147" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="148" type="solid"/>
 <tile id="150" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="151" type="solid"/>
 <tile id="153" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="solid"/>
 <tile id="156" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="157" type="solid"/>
 <tile id="159" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="160" type="solid"/>
 <tile id="162" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="163" type="solid"/>
 <tile id="165" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="166" type="solid"/>
 <tile id="168" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="solid"/>
 <tile id="171" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="172" type="solid"/>
 <tile id="174" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="175" type="solid"/>
 <tile id="177" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="178" type="solid"/>
 <tile id="180" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="181" type="solid"/>
 <tile id="183" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="184" type="solid"/>
 <tile id="192" type="solid"/>
 <tile id="193" type="solid"/>
 <tile id="194" type="solid"/>
 <tile id="195" type="solid"/>
 <tile id="196" type="solid"/>
 <tile id="197" type="solid"/>
 <tile id="198" type="solid"/>
 <tile id="199" type="solid"/>
 <tile id="200" type="solid"/>
 <tile id="201" type="solid"/>
 <tile id="202" type="solid"/>
 <tile id="203" type="solid"/>
 <tile id="204" type="solid"/>
 <tile id="205" type="solid"/>
 <tile id="206" type="solid"/>
 <tile id="207" type="solid"/>
 <tile id="208" type="solid"/>
 <tile id="209" type="solid"/>
 <tile id="210" type="solid"/>
 <tile id="211" type="solid"/>
 <tile id="212" type="solid"/>
 <tile id="213" type="solid"/>
 <tile id="214" type="solid"/>
 <tile id="215" type="solid"/>
 <tile id="216" type="solid"/>
 <tile id="217" type="solid"/>
 <tile id="218" type="solid"/>
 <tile id="219" type="solid"/>
 <tile id="220" type="solid"/>
 <tile id="221" type="solid"/>
 <tile id="222" type="solid"/>
 <tile id="223" type="solid"/>
 <tile id="224" type="solid"/>
 <tile id="225" type="solid"/>
 <tile id="226" type="solid"/>
 <tile id="227" type="solid"/>
 <tile id="228" type="solid"/>
 <tile id="229" type="solid"/>
 <tile id="230" type="solid"/>
 <tile id="231" type="solid"/>
 <tile id="232" type="solid"/>
 <tile id="233" type="solid"/>
 <tile id="234" type="solid"/>
 <tile id="235" type="solid"/>
 <tile id="236" type="solid"/>
 <tile id="237" type="solid"/>
 <tile id="238" type="solid"/>
 <tile id="239" type="solid"/>
 <tile id="240" type="solid"/>
 <tile id="241" type="solid"/>
 <tile id="242" type="solid"/>
 <tile id="243" type="solid"/>
 <tile id="244" type="solid"/>
 <tile id="245" type="solid"/>
 <tile id="246" type="solid"/>
 <tile id="247" type="solid"/>
 <tile id="248" type="solid"/>
 <tile id="249" type="solid"/>
 <tile id="250" type="solid"/>
 <tile id="251" type="solid"/>
 <tile id="252" type="solid"/>
 <tile id="310" probability="0.12"/>
 <tile id="312" probability="0.12"/>
 <tile id="314" probability="0.04"/>
 <tile id="320" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="321" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="322" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="323" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="324" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="325" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="326" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="327" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="329" probability="0.15"/>
 <tile id="330" probability="0.2"/>
 <tile id="332" probability="0.15"/>
 <tile id="333" probability="0.2"/>
 <tile id="339" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="340" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="341" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="342" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="343" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="344" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="345" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="346" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="384" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="385" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="386" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="387" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="388" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="389" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="390" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="391" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="392" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="393" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="394" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="395" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="403" probability="0.4">
  <animation>
   <frame tileid="403" duration="260"/>
   <frame tileid="404" duration="260"/>
   <frame tileid="405" duration="260"/>
   <frame tileid="406" duration="260"/>
  </animation>
 </tile>
 <tile id="407" probability="0.16">
  <animation>
   <frame tileid="407" duration="260"/>
   <frame tileid="408" duration="260"/>
   <frame tileid="409" duration="260"/>
   <frame tileid="410" duration="260"/>
  </animation>
 </tile>
 <tile id="411" probability="0.1">
  <animation>
   <frame tileid="411" duration="260"/>
   <frame tileid="412" duration="260"/>
   <frame tileid="413" duration="260"/>
   <frame tileid="414" duration="260"/>
  </animation>
 </tile>
 <tile id="415" probability="0.4">
  <animation>
   <frame tileid="415" duration="260"/>
   <frame tileid="416" duration="260"/>
   <frame tileid="417" duration="260"/>
   <frame tileid="418" duration="260"/>
  </animation>
 </tile>
 <tile id="450" probability="0.5">
  <animation>
   <frame tileid="450" duration="340"/>
   <frame tileid="451" duration="340"/>
   <frame tileid="452" duration="340"/>
   <frame tileid="453" duration="340"/>
  </animation>
 </tile>
 <tile id="454" probability="0.5">
  <animation>
   <frame tileid="454" duration="340"/>
   <frame tileid="455" duration="340"/>
   <frame tileid="456" duration="340"/>
   <frame tileid="457" duration="340"/>
  </animation>
 </tile>
 <tile id="462" probability="2"/>
 <tile id="463" probability="2"/>
 <tile id="464" probability="2"/>
 <tile id="465" probability="2"/>
 <tile id="468" probability="0.4"/>
 <tile id="469">
  <animation>
   <frame tileid="469" duration="340"/>
   <frame tileid="470" duration="340"/>
   <frame tileid="471" duration="340"/>
   <frame tileid="472" duration="340"/>
  </animation>
 </tile>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="80"/>
   <frame tileid="481" duration="80"/>
   <frame tileid="482" duration="80"/>
   <frame tileid="483" duration="80"/>
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="80"/>
   <frame tileid="485" duration="80"/>
   <frame tileid="486" duration="80"/>
   <frame tileid="487" duration="80"/>
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="80"/>
   <frame tileid="489" duration="80"/>
   <frame tileid="490" duration="80"/>
   <frame tileid="491" duration="80"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="80"/>
   <frame tileid="493" duration="80"/>
   <frame tileid="494" duration="80"/>
   <frame tileid="495" duration="80"/>
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="90"/>
   <frame tileid="497" duration="90"/>
   <frame tileid="498" duration="90"/>
   <frame tileid="499" duration="90"/>
  </animation>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="120"/>
   <frame tileid="501" duration="120"/>
   <frame tileid="502" duration="120"/>
   <frame tileid="503" duration="120"/>
  </animation>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="80"/>
   <frame tileid="505" duration="80"/>
   <frame tileid="506" duration="80"/>
   <frame tileid="507" duration="80"/>
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="80"/>
   <frame tileid="509" duration="80"/>
   <frame tileid="510" duration="80"/>
   <frame tileid="511" duration="80"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="80"/>
   <frame tileid="513" duration="80"/>
   <frame tileid="514" duration="80"/>
   <frame tileid="515" duration="80"/>
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="80"/>
   <frame tileid="517" duration="80"/>
   <frame tileid="518" duration="80"/>
   <frame tileid="519" duration="80"/>
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="80"/>
   <frame tileid="521" duration="80"/>
   <frame tileid="522" duration="80"/>
   <frame tileid="523" duration="80"/>
  </animation>
 </tile>
 <tile id="524">
  <animation>
   <frame tileid="524" duration="80"/>
   <frame tileid="525" duration="80"/>
   <frame tileid="526" duration="80"/>
   <frame tileid="527" duration="80"/>
  </animation>
 </tile>
 <tile id="528">
  <animation>
   <frame tileid="528" duration="80"/>
   <frame tileid="529" duration="80"/>
   <frame tileid="530" duration="80"/>
   <frame tileid="531" duration="80"/>
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="80"/>
   <frame tileid="533" duration="80"/>
   <frame tileid="534" duration="80"/>
   <frame tileid="535" duration="80"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Bough" type="mixed" tile="1">
   <wangcolor name="Bough" color="#8fc24a" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="15" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="21" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="22" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="24" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="27" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="28" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="29" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="32" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="33" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="35" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="36" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="37" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="38" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="39" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="40" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="41" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="43" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="45" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="46" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="47" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="50" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="51" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="53" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="55" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Wicker" type="mixed" tile="193">
   <wangcolor name="Wicker" color="#dba968" tile="-1" probability="1"/>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="199" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="202" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="204" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="207" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="208" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="209" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="210" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="211" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="212" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="213" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="214" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="215" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="216" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="217" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="218" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="219" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="220" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="221" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="222" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="223" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="224" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="225" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="226" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="227" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="228" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="229" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="230" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="231" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="232" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="234" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="235" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="237" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="238" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="239" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="240" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="241" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="242" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="243" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="244" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="245" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="246" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="247" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="248" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="249" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="252" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Trunk behind" type="mixed" tile="257">
   <wangcolor name="Trunk behind" color="#3c8a9c" tile="-1" probability="1"/>
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="258" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="259" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="261" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="262" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="263" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="264" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="265" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="266" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="267" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="268" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="269" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="270" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="271" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="272" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="273" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="274" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="275" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="276" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="277" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="278" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="279" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="280" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="281" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="282" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="283" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="284" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="285" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="286" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="287" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="288" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="289" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="290" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="291" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="292" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="293" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="294" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="295" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="296" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="297" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="298" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="299" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="300" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="301" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="302" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="303" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="304" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="305" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="306" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="307" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="308" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="309" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="310" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="311" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="312" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="313" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="315" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
