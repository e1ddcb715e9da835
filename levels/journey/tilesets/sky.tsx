<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sky" tilewidth="720" tileheight="296" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="440" height="154" source="../../../assets/art/scenery/journey/cloud.svg"/>
 </tile>
 <tile id="1">
  <image width="560" height="232" source="../../../assets/art/scenery/journey/cloud-bank.svg"/>
 </tile>
 <tile id="2">
  <image width="300" height="200" source="../../../assets/art/scenery/journey/stars.svg"/>
 </tile>
 <tile id="3">
  <image width="296" height="296" source="../../../assets/art/scenery/journey/full-moon.svg"/>
 </tile>
 <tile id="4">
  <image width="154" height="88" source="../../../assets/art/scenery/journey/shooting-star.svg"/>
 </tile>
 <tile id="5">
  <image width="140" height="140" source="../../../assets/art/scenery/journey/firework-pink.svg"/>
 </tile>
 <tile id="6">
  <image width="140" height="140" source="../../../assets/art/scenery/journey/firework-teal.svg"/>
 </tile>
 <tile id="7">
  <image width="720" height="210" source="../../../assets/art/scenery/journey/aurora.svg"/>
 </tile>
 <tile id="8">
  <image width="132" height="88" source="../../../assets/art/scenery/journey/planet-pink.svg"/>
 </tile>
 <tile id="9">
  <image width="104" height="68" source="../../../assets/art/scenery/journey/planet-orange.svg"/>
 </tile>
 <tile id="10">
  <image width="100" height="100" source="../../../assets/art/scenery/journey/sky-lantern.svg"/>
 </tile>
</tileset>
