<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="trunk terrain" tilewidth="16" tileheight="16" tilecount="448" columns="16">
 <image source="terrain.png" width="256" height="448"/>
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
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid" probability="0.35"/>
 <tile id="24" type="solid" probability="0.35"/>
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
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid" probability="0.35"/>
 <tile id="45" type="solid" probability="0.35"/>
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
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid" probability="4"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid" probability="0.4"/>
 <tile id="80" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="solid"/>
 <tile id="83" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="solid"/>
 <tile id="86" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="solid"/>
 <tile id="89" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="90" type="solid"/>
 <tile id="92" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="93" type="solid"/>
 <tile id="95" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="96" type="solid"/>
 <tile id="98" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="99" type="solid"/>
 <tile id="101" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="102" type="solid"/>
 <tile id="104" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="solid"/>
 <tile id="107" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="solid"/>
 <tile id="110" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="solid"/>
 <tile id="113" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="114" type="solid"/>
 <tile id="116" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="117" type="solid"/>
 <tile id="119" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="120" type="solid"/>
 <tile id="122" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="123" type="solid"/>
 <tile id="125" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="126" type="solid"/>
 <tile id="128" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="129" type="solid"/>
 <tile id="131" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="132" type="solid"/>
 <tile id="134" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="135" type="solid"/>
 <tile id="137" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="138" type="solid"/>
 <tile id="140" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="141" type="solid"/>
 <tile id="143" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="144" type="solid"/>
 <tile id="146" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="147" type="solid"/>
 <tile id="149" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="150" type="solid"/>
 <tile id="152" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="solid"/>
 <tile id="155" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="156" type="solid"/>
 <tile id="158" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="159" type="solid"/>
 <tile id="161" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="162" type="solid"/>
 <tile id="164" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="165" type="solid"/>
 <tile id="167" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="168" type="solid"/>
 <tile id="176" type="solid"/>
 <tile id="177" type="solid"/>
 <tile id="178" type="solid"/>
 <tile id="179" type="solid"/>
 <tile id="180" type="solid"/>
 <tile id="181" type="solid"/>
 <tile id="182" type="solid"/>
 <tile id="183" type="solid"/>
 <tile id="184" type="solid"/>
 <tile id="185" type="solid"/>
 <tile id="186" type="solid"/>
 <tile id="187" type="solid"/>
 <tile id="188" type="solid"/>
 <tile id="189" type="solid"/>
 <tile id="190" type="solid"/>
 <tile id="191" type="solid"/>
 <tile id="192" type="solid" probability="0.25"/>
 <tile id="193" type="solid" probability="0.25"/>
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
 <tile id="231" type="solid" probability="0.25"/>
 <tile id="232" type="solid" probability="0.25"/>
 <tile id="233" type="solid"/>
 <tile id="234" type="solid"/>
 <tile id="235" type="solid"/>
 <tile id="236" type="solid"/>
 <tile id="237" type="solid"/>
 <tile id="238" type="solid"/>
 <tile id="239" type="solid"/>
 <tile id="240" type="solid" probability="0.06"/>
 <tile id="241" type="solid"/>
 <tile id="242" type="solid"/>
 <tile id="243" type="solid"/>
 <tile id="244" type="solid"/>
 <tile id="245" type="solid" probability="0.05"/>
 <tile id="310" probability="1.5"/>
 <tile id="311" probability="0.45"/>
 <tile id="312" probability="1.3"/>
 <tile id="313" probability="1.3"/>
 <tile id="314" probability="0.35"/>
 <tile id="315" probability="1.3"/>
 <tile id="316" probability="0.12"/>
 <tile id="320" probability="8"/>
 <tile id="321" probability="0.4"/>
 <tile id="322" probability="0.6"/>
 <tile id="323" probability="8"/>
 <tile id="324" probability="0.4"/>
 <tile id="325" probability="0.6"/>
 <tile id="329" probability="2"/>
 <tile id="339" probability="0.5"/>
 <tile id="340" probability="0.5"/>
 <tile id="344" probability="0.7"/>
 <tile id="345" probability="0.3"/>
 <tile id="346" probability="0.15"/>
 <tile id="350" probability="0.5"/>
 <tile id="351" probability="0.3"/>
 <tile id="368" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="369" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="370" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="371" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="372" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="373" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="374" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="375" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="380" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="381" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="382" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="383" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="384" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="385" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="386" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="387" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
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
 <tile id="396" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="397" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="398" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="399" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="403" probability="0.6">
  <animation>
   <frame tileid="403" duration="300"/>
   <frame tileid="404" duration="300"/>
   <frame tileid="405" duration="300"/>
   <frame tileid="406" duration="300"/>
  </animation>
 </tile>
 <tile id="407" probability="0.6">
  <animation>
   <frame tileid="407" duration="300"/>
   <frame tileid="408" duration="300"/>
   <frame tileid="409" duration="300"/>
   <frame tileid="410" duration="300"/>
  </animation>
 </tile>
 <tile id="412" probability="0.5"/>
 <tile id="414" probability="0.5"/>
 <tile id="418" probability="0.7">
  <animation>
   <frame tileid="418" duration="380"/>
   <frame tileid="419" duration="380"/>
   <frame tileid="420" duration="380"/>
   <frame tileid="421" duration="380"/>
  </animation>
 </tile>
 <tile id="422" probability="0.35">
  <animation>
   <frame tileid="422" duration="420"/>
   <frame tileid="423" duration="420"/>
   <frame tileid="424" duration="420"/>
   <frame tileid="425" duration="420"/>
   <frame tileid="426" duration="420"/>
   <frame tileid="427" duration="420"/>
  </animation>
 </tile>
 <tile id="432" probability="3"/>
 <tile id="434" probability="0.6"/>
 <tile id="437">
  <animation>
   <frame tileid="437" duration="90"/>
   <frame tileid="438" duration="90"/>
   <frame tileid="439" duration="90"/>
   <frame tileid="440" duration="90"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="110"/>
   <frame tileid="442" duration="110"/>
   <frame tileid="443" duration="110"/>
   <frame tileid="444" duration="110"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Masonry" type="mixed" tile="1">
   <wangcolor name="Masonry" color="#8fc24a" tile="-1" probability="1"/>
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
   <wangtile tileid="23" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="24" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="32" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="33" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="34" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="35" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="40" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="41" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="43" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="44" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="45" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="46" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="47" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="50" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="54" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="55" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="57" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="65" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="70" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="71" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Heartwood" type="mixed" tile="177">
   <wangcolor name="Heartwood" color="#dba968" tile="-1" probability="1"/>
   <wangtile tileid="177" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="178" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="180" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="181" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="182" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="183" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="184" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="185" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="186" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="187" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="188" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="191" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="192" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="193" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="195" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="196" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="197" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="198" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="199" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="200" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="201" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="203" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="204" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="205" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="206" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="207" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="208" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="209" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="210" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="211" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="212" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="213" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="214" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="215" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="216" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="217" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="218" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="219" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="220" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="221" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="222" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="223" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="224" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="225" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="226" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="227" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="229" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="230" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="231" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="232" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="233" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="234" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="239" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="240" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Wall behind" type="mixed" tile="257">
   <wangcolor name="Wall behind" color="#3c8a9c" tile="-1" probability="1"/>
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
