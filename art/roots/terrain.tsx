<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="roots terrain" tilewidth="16" tileheight="16" tilecount="768" columns="16">
 <image source="terrain.png" width="256" height="768"/>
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
 <tile id="41" type="solid"/>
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
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="105" type="solid"/>
 <tile id="106" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="112" type="solid"/>
 <tile id="113" type="solid"/>
 <tile id="114" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
 <tile id="117" type="solid"/>
 <tile id="118" type="solid"/>
 <tile id="119" type="solid"/>
 <tile id="120" type="solid"/>
 <tile id="121" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="123" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="125" type="solid"/>
 <tile id="126" type="solid"/>
 <tile id="127" type="solid"/>
 <tile id="128" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="129" type="solid"/>
 <tile id="131" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="132" type="solid"/>
 <tile id="134" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="135" type="solid"/>
 <tile id="137" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="138" type="solid"/>
 <tile id="140" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="141" type="solid"/>
 <tile id="143" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="144" type="solid"/>
 <tile id="146" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="147" type="solid"/>
 <tile id="149" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="150" type="solid"/>
 <tile id="152" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="solid"/>
 <tile id="155" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="156" type="solid"/>
 <tile id="158" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="159" type="solid"/>
 <tile id="161" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="162" type="solid"/>
 <tile id="164" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="165" type="solid"/>
 <tile id="167" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="168" type="solid"/>
 <tile id="170" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="171" type="solid"/>
 <tile id="173" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="174" type="solid"/>
 <tile id="176" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="177" type="solid"/>
 <tile id="179" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="180" type="solid"/>
 <tile id="182" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="183" type="solid"/>
 <tile id="185" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="186" type="solid"/>
 <tile id="188" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="189" type="solid"/>
 <tile id="191" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="192" type="solid"/>
 <tile id="194" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="195" type="solid"/>
 <tile id="197" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="198" type="solid"/>
 <tile id="200" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="201" type="solid"/>
 <tile id="203" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="204" type="solid"/>
 <tile id="206" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="207" type="solid"/>
 <tile id="209" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="210" type="solid"/>
 <tile id="212" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="213" type="solid"/>
 <tile id="215" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="216" type="solid"/>
 <tile id="218" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="219" type="solid"/>
 <tile id="221" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="222" type="solid"/>
 <tile id="224" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="225" type="solid"/>
 <tile id="227" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="228" type="solid"/>
 <tile id="230" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="231" type="solid"/>
 <tile id="233" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="234" type="solid"/>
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
 <tile id="253" type="solid"/>
 <tile id="254" type="solid"/>
 <tile id="255" type="solid"/>
 <tile id="256" type="solid"/>
 <tile id="257" type="solid"/>
 <tile id="258" type="solid"/>
 <tile id="259" type="solid"/>
 <tile id="260" type="solid"/>
 <tile id="261" type="solid"/>
 <tile id="262" type="solid"/>
 <tile id="263" type="solid"/>
 <tile id="264" type="solid"/>
 <tile id="265" type="solid"/>
 <tile id="266" type="solid"/>
 <tile id="267" type="solid"/>
 <tile id="268" type="solid"/>
 <tile id="269" type="solid"/>
 <tile id="270" type="solid"/>
 <tile id="271" type="solid"/>
 <tile id="272" type="solid"/>
 <tile id="273" type="solid"/>
 <tile id="274" type="solid"/>
 <tile id="275" type="solid"/>
 <tile id="276" type="solid"/>
 <tile id="277" type="solid"/>
 <tile id="278" type="solid"/>
 <tile id="279" type="solid"/>
 <tile id="280" type="solid"/>
 <tile id="281" type="solid"/>
 <tile id="282" type="solid"/>
 <tile id="283" type="solid"/>
 <tile id="284" type="solid"/>
 <tile id="285" type="solid"/>
 <tile id="286" type="solid"/>
 <tile id="287" type="solid"/>
 <tile id="288" type="solid"/>
 <tile id="289" type="solid"/>
 <tile id="290" type="solid"/>
 <tile id="291" type="solid"/>
 <tile id="292" type="solid"/>
 <tile id="293" type="solid"/>
 <tile id="294" type="solid"/>
 <tile id="295" type="solid"/>
 <tile id="296" type="solid"/>
 <tile id="297" type="solid"/>
 <tile id="298" type="solid"/>
 <tile id="299" type="solid"/>
 <tile id="300" type="solid"/>
 <tile id="301" type="solid"/>
 <tile id="302" type="solid"/>
 <tile id="303" type="solid"/>
 <tile id="352" type="solid"/>
 <tile id="353" type="solid"/>
 <tile id="354" type="solid"/>
 <tile id="355" type="solid"/>
 <tile id="356" type="solid"/>
 <tile id="357" type="solid"/>
 <tile id="358" type="solid"/>
 <tile id="359" type="solid"/>
 <tile id="360" type="solid"/>
 <tile id="361" type="solid"/>
 <tile id="362" type="solid"/>
 <tile id="363" type="solid"/>
 <tile id="364" type="solid"/>
 <tile id="365" type="solid"/>
 <tile id="366" type="solid"/>
 <tile id="367" type="solid"/>
 <tile id="368" type="solid"/>
 <tile id="369" type="solid"/>
 <tile id="370" type="solid"/>
 <tile id="371" type="solid"/>
 <tile id="372" type="solid"/>
 <tile id="373" type="solid"/>
 <tile id="374" type="solid"/>
 <tile id="375" type="solid"/>
 <tile id="376" type="solid"/>
 <tile id="377" type="solid"/>
 <tile id="378" type="solid"/>
 <tile id="379" type="solid"/>
 <tile id="380" type="solid"/>
 <tile id="381" type="solid"/>
 <tile id="382" type="solid"/>
 <tile id="383" type="solid"/>
 <tile id="384" type="solid"/>
 <tile id="385" type="solid"/>
 <tile id="386" type="solid"/>
 <tile id="387" type="solid"/>
 <tile id="388" type="solid"/>
 <tile id="389" type="solid"/>
 <tile id="390" type="solid"/>
 <tile id="391" type="solid"/>
 <tile id="392" type="solid"/>
 <tile id="393" type="solid"/>
 <tile id="394" type="solid"/>
 <tile id="395" type="solid"/>
 <tile id="396" type="solid"/>
 <tile id="397" type="solid"/>
 <tile id="398" type="solid"/>
 <tile id="399" type="solid"/>
 <tile id="400" type="solid"/>
 <tile id="401" type="solid"/>
 <tile id="402" type="solid"/>
 <tile id="403" type="solid"/>
 <tile id="404" type="solid"/>
 <tile id="405" type="solid"/>
 <tile id="406" type="solid"/>
 <tile id="407" type="solid"/>
 <tile id="408" type="solid"/>
 <tile id="409" type="solid"/>
 <tile id="410" type="solid"/>
 <tile id="411" type="solid"/>
 <tile id="412" type="solid"/>
 <tile id="474" probability="0.12"/>
 <tile id="496" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="497" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="498" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="499" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="500" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="501" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="502" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="503" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="505" probability="0.25"/>
 <tile id="508" probability="0.25"/>
 <tile id="510" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="511" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="512" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="513" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="514" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="515" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="516" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="517" type="oneway">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="518" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="519" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="520" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="521" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="522" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="523" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="524" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="525" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="526" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="527" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="528" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="529" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="547" probability="0.4">
  <animation>
   <frame tileid="547" duration="380"/>
   <frame tileid="548" duration="380"/>
   <frame tileid="549" duration="380"/>
   <frame tileid="550" duration="380"/>
  </animation>
 </tile>
 <tile id="551" probability="0.16">
  <animation>
   <frame tileid="551" duration="380"/>
   <frame tileid="552" duration="380"/>
   <frame tileid="553" duration="380"/>
   <frame tileid="554" duration="380"/>
  </animation>
 </tile>
 <tile id="555" probability="0.4">
  <animation>
   <frame tileid="555" duration="380"/>
   <frame tileid="556" duration="380"/>
   <frame tileid="557" duration="380"/>
   <frame tileid="558" duration="380"/>
  </animation>
 </tile>
 <tile id="559" probability="0.16">
  <animation>
   <frame tileid="559" duration="380"/>
   <frame tileid="560" duration="380"/>
   <frame tileid="561" duration="380"/>
   <frame tileid="562" duration="380"/>
  </animation>
 </tile>
 <tile id="563" probability="0.4">
  <animation>
   <frame tileid="563" duration="380"/>
   <frame tileid="564" duration="380"/>
   <frame tileid="565" duration="380"/>
   <frame tileid="566" duration="380"/>
  </animation>
 </tile>
 <tile id="567" probability="0.16">
  <animation>
   <frame tileid="567" duration="380"/>
   <frame tileid="568" duration="380"/>
   <frame tileid="569" duration="380"/>
   <frame tileid="570" duration="380"/>
  </animation>
 </tile>
 <tile id="602" probability="0.5">
  <animation>
   <frame tileid="602" duration="320"/>
   <frame tileid="603" duration="320"/>
   <frame tileid="604" duration="320"/>
   <frame tileid="605" duration="320"/>
  </animation>
 </tile>
 <tile id="606" probability="0.5">
  <animation>
   <frame tileid="606" duration="320"/>
   <frame tileid="607" duration="320"/>
   <frame tileid="608" duration="320"/>
   <frame tileid="609" duration="320"/>
  </animation>
 </tile>
 <tile id="610" probability="0.5">
  <animation>
   <frame tileid="610" duration="320"/>
   <frame tileid="611" duration="320"/>
   <frame tileid="612" duration="320"/>
   <frame tileid="613" duration="320"/>
  </animation>
 </tile>
 <tile id="647">
  <animation>
   <frame tileid="647" duration="600"/>
   <frame tileid="648" duration="600"/>
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="656" duration="80"/>
   <frame tileid="657" duration="80"/>
   <frame tileid="658" duration="80"/>
   <frame tileid="659" duration="80"/>
  </animation>
 </tile>
 <tile id="660">
  <animation>
   <frame tileid="660" duration="80"/>
   <frame tileid="661" duration="80"/>
   <frame tileid="662" duration="80"/>
   <frame tileid="663" duration="80"/>
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="80"/>
   <frame tileid="665" duration="80"/>
   <frame tileid="666" duration="80"/>
   <frame tileid="667" duration="80"/>
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="668" duration="80"/>
   <frame tileid="669" duration="80"/>
   <frame tileid="670" duration="80"/>
   <frame tileid="671" duration="80"/>
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="100"/>
   <frame tileid="673" duration="100"/>
   <frame tileid="674" duration="100"/>
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="300"/>
   <frame tileid="676" duration="300"/>
   <frame tileid="677" duration="300"/>
   <frame tileid="678" duration="300"/>
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="679" duration="300"/>
   <frame tileid="680" duration="300"/>
   <frame tileid="681" duration="300"/>
   <frame tileid="682" duration="300"/>
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="300"/>
   <frame tileid="684" duration="300"/>
   <frame tileid="685" duration="300"/>
   <frame tileid="686" duration="300"/>
  </animation>
 </tile>
 <tile id="706" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,7 14,-5 14,2 2,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="709" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,7 14,-5 14,2 2,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="712" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,-5 14,7 14,14 2,2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="715" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,-5 14,7 14,14 2,2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="718" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,8 14,2 14,9 2,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="721" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,8 14,2 14,9 2,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="724" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,0 14,-6 14,1 2,7"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="727" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,0 14,-6 14,1 2,7"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="730" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,-6 14,0 14,7 2,1"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="733" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,-6 14,0 14,7 2,1"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="736" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,2 14,8 14,15 2,9"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="739" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,2 14,8 14,15 2,9"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="742" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,9 14,21 14,14 2,2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="744" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,9 14,21 14,14 2,2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="746" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,21 14,9 14,2 2,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="748" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,21 14,9 14,2 2,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="750" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,8 14,14 14,7 2,1"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="752" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,8 14,14 14,7 2,1"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="754" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,16 14,22 14,15 2,9"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="756" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,16 14,22 14,15 2,9"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="758" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,22 14,16 14,9 2,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="760" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,22 14,16 14,9 2,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="762" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,14 14,8 14,1 2,7"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="764" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,14 14,8 14,1 2,7"/>
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Root earth" type="mixed" tile="1">
   <wangcolor name="Root earth" color="#8fc24a" tile="-1" probability="1"/>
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
   <wangtile tileid="50" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="51" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="52" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="54" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="56" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Basalt" type="mixed" tile="353">
   <wangcolor name="Basalt" color="#dba968" tile="-1" probability="1"/>
   <wangtile tileid="353" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="354" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="355" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="356" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="357" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="358" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="359" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="360" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="361" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="362" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="363" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="364" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="365" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="366" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="367" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="368" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="369" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="370" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="371" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="372" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="373" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="374" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="375" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="376" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="377" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="378" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="379" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="380" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="381" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="382" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="383" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="384" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="385" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="386" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="387" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="388" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="389" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="390" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="391" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="392" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="393" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="394" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="395" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="396" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="397" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="398" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="399" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="400" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="401" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="402" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="403" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="404" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="405" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="406" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="407" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="408" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="409" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="410" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="411" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="412" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Cave behind" type="mixed" tile="417">
   <wangcolor name="Cave behind" color="#3c8a9c" tile="-1" probability="1"/>
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="418" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="419" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="420" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="421" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="422" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="423" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="424" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="425" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="426" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="427" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="428" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="429" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="430" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="431" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="432" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="433" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="434" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="435" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="436" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="437" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="438" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="439" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="440" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="441" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="442" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="443" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="444" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="445" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="446" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="447" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="448" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="449" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="450" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="451" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="452" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="453" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="454" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="455" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="456" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="457" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="458" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="459" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="460" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="461" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="462" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="463" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="464" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="465" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="466" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="467" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="468" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="469" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="470" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="471" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="472" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="473" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="474" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
