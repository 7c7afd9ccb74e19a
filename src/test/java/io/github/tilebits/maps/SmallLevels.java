package io.github.tilebits.maps;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.terrain.Down;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** The same small level in each format, held in memory so that a test can change it. */
final class SmallLevels implements FileOpener {
    static final ImageDecoder OPAQUE_SHEET = bytes -> {
        int[] argb = new int[16 * 8];
        Arrays.fill(argb, -1);
        return new ArgbImage(argb, 16, 8);
    };

    final Map<String, byte[]> files = new TreeMap<>();

    SmallLevels() {
        put("a.tmx", """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE map SYSTEM "map.dtd" []>
                <map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
                 <tileset firstgid="1" source="parts/set.tsx"/>
                 <group name="All" offsetx="0"><layer name="Ground" width="3" height="2">
                  <data encoding="csv">0,1,2,
                1,0,0</data></layer></group>
                 <layer name="Far"><data><chunk x="-2" y="0" width="2" height="1"><tile gid="1"/><tile/>\
                </chunk></data></layer>
                 <objectgroup name="Things"><object template="parts/box.tx" x="1" y="9"/>
                  <object gid="2" x="4" y="8" width="8" height="8" rotation="30"/>
                  <object x="1" y="1"><polygon points="0,0 5,0 0,5"/></object></objectgroup>
                </map>
                """);
        put("a.tmj", """
                {"height":2,"layers":[{"data":[0,1,2,1,0,0],"height":2,"name":"Ground","type":"tilelayer","width":3},
                 {"chunks":[{"data":[1,0],"height":1,"width":2,"x":-2,"y":0}],"name":"Far","type":"tilelayer"},
                 {"name":"Things","objects":[{"template":"parts/box.tx","x":1,"y":9},
                  {"gid":2,"height":8,"rotation":30,"width":8,"x":4,"y":8},
                  {"polygon":[{"x":0,"y":0},{"x":5,"y":0},{"x":0,"y":5}],"x":1,"y":1}],"type":"objectgroup"}],
                 "properties":[{"name":"lives","type":"int","value":3}],
                 "tileheight":8,"tilesets":[{"firstgid":1,"source":"parts/set.tsx"}],"tilewidth":8,\
                "type":"map","width":3}
                """);
        put("parts/set.tsx", """
                <tileset name="set" tilewidth="8" tileheight="8" margin="0" spacing="0"><tileoffset x="0" y="0"/>
                 <image source="sheet.png" width="16" height="8"/>
                 <tile id="1"><objectgroup><object x="0" y="0" width="4" height="8"/></objectgroup></tile></tileset>
                """);
        put("parts/box.tx", "<template><object name=\"box\" width=\"4\" height=\"4\"><ellipse/></object></template>");
        put("parts/sheet.png", "");
        put("a.ldtk", """
                {"defs":{"layers":[{"identifier":"Ground","intGridValues":[
                  {"value":2,"identifier":"water"},{"value":1,"identifier":"wall"}]}]},"levels":[],"worlds":[
                 {"identifier":"Over","worldLayout":"LinearHorizontal","levels":[
                  {"identifier":"Bare","worldX":-1,"worldY":-1,"pxWid":40,"pxHei":8,"layerInstances":[]},
                  {"identifier":"Cave","worldX":-1,"worldY":-1,"pxWid":24,"pxHei":13,\
                "externalRelPath":"parts/cave.ldtkl"}]},
                 {"identifier":"Under","worldLayout":"Free","levels":[
                  {"identifier":"Cave","worldX":-64,"worldY":32,"pxWid":24,"pxHei":13,\
                "externalRelPath":"parts/cave.ldtkl"}]}]}
                """);
        put("parts/cave.ldtkl", """
                {"identifier":"Cave","pxWid":24,"pxHei":13,
                 "fieldInstances":[{"__identifier":"dark","__type":"Bool","__value":true}],"layerInstances":[
                 {"__identifier":"Things","__type":"Entities","__gridSize":8,"__pxTotalOffsetX":1,"__pxTotalOffsetY":2,
                  "entityInstances":[{"__identifier":"Player","__pivot":[0.5,1],"px":[12,8],"width":4,"height":6,
                   "fieldInstances":[{"__identifier":"lives","__type":"Int","__value":3},
                    {"__identifier":"none","__type":"String","__value":null},
                    {"__identifier":"bag","__type":"Array<String>","__value":["key","rope"]},
                    {"__identifier":"goal","__type":"Point","__value":{"cx":2,"cy":0}}]}]},
                 {"__identifier":"Ground","__type":"IntGrid","__gridSize":8,"__cWid":3,"__cHei":2,
                  "intGridCsv":[0,1,2,1,0,0],"__tilesetDefUid":1,"autoLayerTiles":[{"px":[0,0],"t":4}]}]}
                """);
    }

    SmallLevels put(String name, String text) {
        files.put(name, text.getBytes(UTF_8));
        return this;
    }

    String text(String name) {
        return new String(files.get(name), UTF_8);
    }

    SmallLevels replace(String name, String old, String replacement) {
        if (!text(name).contains(old)) {
            throw new AssertionError(name + " has no " + old);
        }
        return put(name, text(name).replace(old, replacement));
    }

    @Override
    public ByteArrayInputStream open(String name) {
        return files.containsKey(name) ? new ByteArrayInputStream(files.get(name)) : null;
    }

    /** Reads a level and makes every grid and mask of it. */
    String describe(String name, Down down) throws IOException {
        StringBuilder all = new StringBuilder();
        if (name.endsWith(".ldtk")) {
            LdtkProject project = LdtkProject.read(this, name, down);
            try {
                for (LdtkLevel level : project.levels()) {
                    level.intGridLayers()
                            .forEach(layer -> all.append(layer.name()).append(layer.toGrid()));
                    level.tileLayers().forEach(layer -> all.append(layer.toGrid()));
                    level.entities().forEach(entity -> all.append(Arrays.toString(entity.points())));
                }
            } catch (LevelFault e) {
                throw new IOException(name + ": " + e.getMessage(), e);
            }
            return all.toString();
        }
        TiledFile map = TiledFile.read(this, OPAQUE_SHEET, name, down);
        for (TileLayer layer : map.tileLayers()) {
            all.append(layer.name()).append(layer.toMask().count()).append(layer.toGrid());
        }
        for (ObjectLayer layer : map.objectLayers()) {
            all.append(layer.objects()).append(layer.toMask().count());
        }
        return all.toString();
    }

    String describe(String name) throws IOException {
        return describe(name, Down.POSITIVE_Y);
    }
}
