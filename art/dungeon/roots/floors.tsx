<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="roots floors" tilewidth="32" tileheight="32" tilecount="256" columns="16">
 <image source="floors.png" width="512" height="512"/>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="300"/>
   <frame tileid="52" duration="300"/>
   <frame tileid="53" duration="300"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="300"/>
   <frame tileid="55" duration="300"/>
   <frame tileid="56" duration="300"/>
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="300"/>
   <frame tileid="58" duration="300"/>
   <frame tileid="59" duration="300"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="300"/>
   <frame tileid="61" duration="300"/>
   <frame tileid="62" duration="300"/>
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="300"/>
   <frame tileid="64" duration="300"/>
   <frame tileid="65" duration="300"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="300"/>
   <frame tileid="67" duration="300"/>
   <frame tileid="68" duration="300"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="300"/>
   <frame tileid="70" duration="300"/>
   <frame tileid="71" duration="300"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="300"/>
   <frame tileid="73" duration="300"/>
   <frame tileid="74" duration="300"/>
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="300"/>
   <frame tileid="76" duration="300"/>
   <frame tileid="77" duration="300"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="300"/>
   <frame tileid="79" duration="300"/>
   <frame tileid="80" duration="300"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="300"/>
   <frame tileid="82" duration="300"/>
   <frame tileid="83" duration="300"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="300"/>
   <frame tileid="85" duration="300"/>
   <frame tileid="86" duration="300"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="300"/>
   <frame tileid="88" duration="300"/>
   <frame tileid="89" duration="300"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="300"/>
   <frame tileid="91" duration="300"/>
   <frame tileid="92" duration="300"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="300"/>
   <frame tileid="94" duration="300"/>
   <frame tileid="95" duration="300"/>
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="300"/>
   <frame tileid="97" duration="300"/>
   <frame tileid="98" duration="300"/>
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="300"/>
   <frame tileid="100" duration="300"/>
   <frame tileid="101" duration="300"/>
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="300"/>
   <frame tileid="103" duration="300"/>
   <frame tileid="104" duration="300"/>
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="300"/>
   <frame tileid="106" duration="300"/>
   <frame tileid="107" duration="300"/>
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="300"/>
   <frame tileid="109" duration="300"/>
   <frame tileid="110" duration="300"/>
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="300"/>
   <frame tileid="112" duration="300"/>
   <frame tileid="113" duration="300"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="300"/>
   <frame tileid="115" duration="300"/>
   <frame tileid="116" duration="300"/>
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="300"/>
   <frame tileid="118" duration="300"/>
   <frame tileid="119" duration="300"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="300"/>
   <frame tileid="121" duration="300"/>
   <frame tileid="122" duration="300"/>
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="300"/>
   <frame tileid="124" duration="300"/>
   <frame tileid="125" duration="300"/>
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="300"/>
   <frame tileid="127" duration="300"/>
   <frame tileid="128" duration="300"/>
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="300"/>
   <frame tileid="130" duration="300"/>
   <frame tileid="131" duration="300"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="300"/>
   <frame tileid="133" duration="300"/>
   <frame tileid="134" duration="300"/>
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="300"/>
   <frame tileid="136" duration="300"/>
   <frame tileid="137" duration="300"/>
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="300"/>
   <frame tileid="139" duration="300"/>
   <frame tileid="140" duration="300"/>
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="300"/>
   <frame tileid="142" duration="300"/>
   <frame tileid="143" duration="300"/>
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="300"/>
   <frame tileid="145" duration="300"/>
   <frame tileid="146" duration="300"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="300"/>
   <frame tileid="148" duration="300"/>
   <frame tileid="149" duration="300"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="300"/>
   <frame tileid="151" duration="300"/>
   <frame tileid="152" duration="300"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="300"/>
   <frame tileid="154" duration="300"/>
   <frame tileid="155" duration="300"/>
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="300"/>
   <frame tileid="157" duration="300"/>
   <frame tileid="158" duration="300"/>
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="300"/>
   <frame tileid="160" duration="300"/>
   <frame tileid="161" duration="300"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="300"/>
   <frame tileid="163" duration="300"/>
   <frame tileid="164" duration="300"/>
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="300"/>
   <frame tileid="166" duration="300"/>
   <frame tileid="167" duration="300"/>
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="300"/>
   <frame tileid="169" duration="300"/>
   <frame tileid="170" duration="300"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="300"/>
   <frame tileid="172" duration="300"/>
   <frame tileid="173" duration="300"/>
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="300"/>
   <frame tileid="175" duration="300"/>
   <frame tileid="176" duration="300"/>
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="300"/>
   <frame tileid="178" duration="300"/>
   <frame tileid="179" duration="300"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="300"/>
   <frame tileid="181" duration="300"/>
   <frame tileid="182" duration="300"/>
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="300"/>
   <frame tileid="184" duration="300"/>
   <frame tileid="185" duration="300"/>
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="300"/>
   <frame tileid="187" duration="300"/>
   <frame tileid="188" duration="300"/>
  </animation>
 </tile>
 <tile id="189">
  <animation>
   <frame tileid="189" duration="300"/>
   <frame tileid="190" duration="300"/>
   <frame tileid="191" duration="300"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="380"/>
   <frame tileid="243" duration="380"/>
   <frame tileid="244" duration="380"/>
   <frame tileid="245" duration="380"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="moss" type="mixed" tile="4">
   <wangcolor name="moss" color="#3c8a9c" tile="-1" probability="1"/>
   <wangtile tileid="5" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="7" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="8" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="14" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="15" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="20" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="21" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="22" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="24" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="26" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="27" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="28" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="29" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="30" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="32" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="35" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="36" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="37" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="38" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="39" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="40" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="41" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="43" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="44" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="45" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="46" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="47" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="pool" type="mixed" tile="51">
   <wangcolor name="pool" color="#5fb5b0" tile="-1" probability="1"/>
   <wangtile tileid="54" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="60" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="63" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="78" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="81" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="84" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="87" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="93" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="96" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="102" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="105" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="108" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="114" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="117" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="120" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="129" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="132" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="138" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="141" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="144" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="147" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="150" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="153" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="156" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="159" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="162" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="165" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="168" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="171" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="174" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="177" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="180" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="186" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="189" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="brink" type="mixed" tile="192">
   <wangcolor name="brink" color="#97d9c2" tile="-1" probability="1"/>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="210" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="213" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="214" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="215" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="218" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="219" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="220" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="221" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="222" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="223" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="224" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="229" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="230" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
