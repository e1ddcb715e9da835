<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="360" tileheight="282" tilecount="41" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="132" height="154" source="../../../assets/art/scenery/journey/tree.svg"/>
 </tile>
 <tile id="1">
  <image width="124" height="164" source="../../../assets/art/scenery/journey/pine.svg"/>
 </tile>
 <tile id="2">
  <image width="124" height="164" source="../../../assets/art/scenery/journey/fir.svg"/>
 </tile>
 <tile id="3">
  <image width="118" height="92" source="../../../assets/art/scenery/journey/toadstools.svg"/>
 </tile>
 <tile id="4">
  <image width="128" height="146" source="../../../assets/art/scenery/journey/toadstool-house.svg"/>
 </tile>
 <tile id="5">
  <image width="76" height="60" source="../../../assets/art/scenery/journey/flowers.svg"/>
 </tile>
 <tile id="6">
  <image width="160" height="104" source="../../../assets/art/scenery/journey/fireflies.svg"/>
 </tile>
 <tile id="7">
  <image width="178" height="202" source="../../../assets/art/scenery/journey/palm.svg"/>
 </tile>
 <tile id="8">
  <image width="260" height="96" source="../../../assets/art/scenery/journey/lagoon.svg"/>
 </tile>
 <tile id="9">
  <image width="112" height="112" source="../../../assets/art/scenery/journey/boat-teal.svg"/>
 </tile>
 <tile id="10">
  <image width="112" height="112" source="../../../assets/art/scenery/journey/boat-pink.svg"/>
 </tile>
 <tile id="11">
  <image width="106" height="154" source="../../../assets/art/scenery/journey/lamp-post.svg"/>
 </tile>
 <tile id="12">
  <image width="98" height="58" source="../../../assets/art/scenery/journey/beach-things.svg"/>
 </tile>
 <tile id="13">
  <image width="164" height="156" source="../../../assets/art/scenery/journey/tent.svg"/>
 </tile>
 <tile id="14">
  <image width="136" height="120" source="../../../assets/art/scenery/journey/stall.svg"/>
 </tile>
 <tile id="15">
  <image width="280" height="122" source="../../../assets/art/scenery/journey/bunting.svg"/>
 </tile>
 <tile id="16">
  <image width="84" height="132" source="../../../assets/art/scenery/journey/balloons.svg"/>
 </tile>
 <tile id="17">
  <image width="92" height="126" source="../../../assets/art/scenery/journey/seal.svg"/>
 </tile>
 <tile id="18">
  <image width="240" height="282" source="../../../assets/art/scenery/journey/big-wheel.svg"/>
 </tile>
 <tile id="19">
  <image width="360" height="170" source="../../../assets/art/scenery/journey/mountains.svg"/>
 </tile>
 <tile id="20">
  <image width="100" height="96" source="../../../assets/art/scenery/journey/crystals.svg"/>
 </tile>
 <tile id="21">
  <image width="224" height="112" source="../../../assets/art/scenery/journey/pond.svg"/>
 </tile>
 <tile id="22">
  <image width="150" height="96" source="../../../assets/art/scenery/journey/snowfall.svg"/>
 </tile>
 <tile id="23">
  <image width="236" height="236" source="../../../assets/art/scenery/journey/dome.svg"/>
 </tile>
 <tile id="24">
  <image width="164" height="50" source="../../../assets/art/scenery/journey/craters.svg"/>
 </tile>
 <tile id="25">
  <image width="140" height="212" source="../../../assets/art/scenery/journey/launch-pad.svg"/>
 </tile>
 <tile id="26">
  <image width="88" height="94" source="../../../assets/art/scenery/journey/rabbit.svg"/>
 </tile>
 <tile id="27">
  <image width="88" height="94" source="../../../assets/art/scenery/journey/crab.svg"/>
 </tile>
 <tile id="28">
  <image width="88" height="94" source="../../../assets/art/scenery/journey/elephant.svg"/>
 </tile>
 <tile id="29">
  <image width="88" height="94" source="../../../assets/art/scenery/journey/walrus.svg"/>
 </tile>
 <tile id="30">
  <image width="88" height="94" source="../../../assets/art/scenery/journey/alien.svg"/>
 </tile>
 <tile id="31">
  <image width="156" height="144" source="../../../assets/art/scenery/journey/stargazer.svg"/>
 </tile>
 <tile id="32">
  <image width="200" height="200" source="../../../assets/art/scenery/meadow/emblem.svg"/>
 </tile>
 <tile id="33">
  <image width="200" height="200" source="../../../assets/art/scenery/harbour/emblem.svg"/>
 </tile>
 <tile id="34">
  <image width="200" height="200" source="../../../assets/art/scenery/circus/emblem.svg"/>
 </tile>
 <tile id="35">
  <image width="200" height="200" source="../../../assets/art/scenery/ice/emblem.svg"/>
 </tile>
 <tile id="36">
  <image width="200" height="200" source="../../../assets/art/scenery/beach/emblem.svg"/>
 </tile>
 <tile id="37">
  <image width="220" height="220" source="../../../assets/art/scenery/beach/sandcastle.svg"/>
 </tile>
 <tile id="38">
  <image width="128" height="128" source="../../../assets/art/scenery/beach/prop-top-right.svg"/>
 </tile>
 <tile id="39">
  <image width="128" height="128" source="../../../assets/art/scenery/beach/prop-bottom-left.svg"/>
 </tile>
 <tile id="40">
  <image width="128" height="128" source="../../../assets/art/scenery/beach/prop-top-left.svg"/>
 </tile>
</tileset>
