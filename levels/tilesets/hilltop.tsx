<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hilltop" tilewidth="128" tileheight="128" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/floor.svg"/>
 </tile>
 <tile id="1">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/frame-edge.svg"/>
 </tile>
 <tile id="2">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/frame-corner.svg"/>
 </tile>
 <tile id="3">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/square-1.svg"/>
 </tile>
 <tile id="4">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/square-2.svg"/>
 </tile>
 <tile id="5">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/home-light-1.svg"/>
 </tile>
 <tile id="6">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/home-light-2.svg"/>
 </tile>
 <tile id="7">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/home-dark-1.svg"/>
 </tile>
 <tile id="8">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/home-dark-2.svg"/>
 </tile>
 <tile id="9">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/flag-blue.svg"/>
 </tile>
 <tile id="10">
  <image width="128" height="128" source="../../assets/art/scenery/hilltop/flag-amber.svg"/>
 </tile>
</tileset>
