<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="lagoon" tilewidth="80" tileheight="80" spacing="4" margin="2" tilecount="32" columns="8" tilerendersize="grid">
 <image source="../art/lagoon_tiles.png" width="672" height="336"/>
 <tile id="0"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="3"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="5"><objectgroup><object id="1" x="0" y="0"><polygon points="0,80 80,40 80,80"/></object></objectgroup></tile>
 <tile id="6"><objectgroup><object id="1" x="0" y="0"><polygon points="0,40 80,0 80,80 0,80"/></object></objectgroup></tile>
 <tile id="7"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="8"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="9"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 80,40 80,80 0,80"/></object></objectgroup></tile>
 <tile id="10"><objectgroup><object id="1" x="0" y="0"><polygon points="0,40 80,80 0,80"/></object></objectgroup></tile>
 <tile id="12"><objectgroup><object id="1" x="0" y="0"><polygon points="0,80 80,40 80,80"/></object></objectgroup></tile>
 <tile id="13"><objectgroup><object id="1" x="0" y="0"><polygon points="0,40 80,0 80,80 0,80"/></object></objectgroup></tile>
 <tile id="14"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="15"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="16"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="17"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="18"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 80,40 80,80 0,80"/></object></objectgroup></tile>
 <tile id="19"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="20"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="21"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="22"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="23"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="24"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="25"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="26"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="27"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="28"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>
