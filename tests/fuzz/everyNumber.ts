const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;

/** A small map that states each number by which a map is drawn and played, in some way of laying it out. */
export function everyNumber({ pick }) {
  const orientation = pick(['orthogonal', 'orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']);
  const infinite = pick([false, false, true]);
  const cells = 'AQAAAAEAAAABAAAAAQAAAAEAAAACAAAAAQAAAAEAAAAKAAAAAQAAAAEAAAABAAAA';
  const chunks = [0, 8].map((x) => `<chunk x="${x}" y="0" width="4" height="3">${cells}</chunk>`);
  const [kind, setting] = pick([
    ['bear', 'speed'],
    ['bear', 'overshoot'],
    ['paddle', 'speed'],
    ['npc', 'path'],
    ['portal', 'to'],
    ['ladder', 'solid'],
    ['prize', 'points'],
    ['robot', 'seed'],
  ]);
  return `<map orientation="${orientation}" width="4" height="4" tilewidth="16" tileheight="16" infinite="${infinite}"
 hexsidelength="8" skewx="2" skewy="3" parallaxoriginx="0">
<properties>
 <property name="wrap" value="${pick(['none', 'x', 'both'])}"/>
 <property name="movement" value="${pick(['grid', 'free', 'platformer'])}"/>
</properties>
<tileset firstgid="1" tilewidth="16" tileheight="16" spacing="0" margin="0">
 <tileoffset x="0" y="0"/><image source="${pick(['art/sheet.png', 'gone.png'])}" width="32" height="32"/>
 <tile id="1">
  <objectgroup><object x="0" y="0" width="8" height="8" rotation="0"/></objectgroup>
  <animation><frame tileid="0" duration="100"/></animation>
 </tile>
</tileset>
<tileset firstgid="10"><tile id="0" x="0" width="8" height="8"><image source="art/tree.png"/></tile></tileset>
<imagelayer offsetx="0" repeatx="${pick([true, false])}"><image source="art/tree.png"/></imagelayer>
<layer height="3" offsetx="0" offsety="0" parallaxx="1" opacity="1">
 <data encoding="base64">${infinite ? chunks.join('') : cells}</data>
</layer>
<objectgroup offsetx="0" parallaxy="1">
 <object type="player" x="0" y="0" width="12" height="12"/>
 <object gid="1" x="8" y="24" width="16" height="16" rotation="0"/>
 <object id="7" type="${pick(['wall', ''])}" x="32" y="32"><polygon points="0,0 16,0 8,8"/></object>
 <object x="4" y="4" width="30" height="20"><text pixelsize="8" wrap="true">Two words</text></object>
 <object type="${kind}" x="16" y="32" width="16" height="16">${property(setting, 7)}</object>
 <object type="bear" x="48" y="8"/>
</objectgroup>
</map>`;
}
