<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="land" tilewidth="292" tileheight="540" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/meadow-land.svg"/>
 </tile>
 <tile id="1">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/meadow-shore.svg"/>
 </tile>
 <tile id="2">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/harbour-land.svg"/>
 </tile>
 <tile id="3">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/harbour-shore.svg"/>
 </tile>
 <tile id="4">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/circus-land.svg"/>
 </tile>
 <tile id="5">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/circus-shore.svg"/>
 </tile>
 <tile id="6">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/ice-land.svg"/>
 </tile>
 <tile id="7">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/ice-shore.svg"/>
 </tile>
 <tile id="8">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/moon-land.svg"/>
 </tile>
 <tile id="9">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/moon-shore.svg"/>
 </tile>
 <tile id="10">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/hilltop-land.svg"/>
 </tile>
 <tile id="11">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/hilltop-shore.svg"/>
 </tile>
 <tile id="12">
  <image width="292" height="152" source="../../../assets/art/scenery/journey/bridge.svg"/>
 </tile>
 <tile id="13">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/beach-land.svg"/>
 </tile>
 <tile id="14">
  <image width="248" height="540" source="../../../assets/art/scenery/journey/beach-shore.svg"/>
 </tile>
</tileset>
