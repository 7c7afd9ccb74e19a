package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.LevelFiles.Folder;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A Tiled world: the maps that it lists, and those whose file names match its patterns. */
final strictfp class WorldFile {
    private final TiledFiles files;
    private final LevelWorld<TiledFile> maps = new LevelWorld<>();
    private final Set<String> placed = new HashSet<>();

    private WorldFile(TiledFiles files) {
        this.files = files;
    }

    /** The folder is listed only if there are patterns. */
    static LevelWorld<TiledFile> read(TiledFiles files, String name, Folder folder) throws IOException {
        return files.read(name, "world", root -> new WorldFile(files).readMaps(root, folder));
    }

    private LevelWorld<TiledFile> readMaps(Node world, Folder folder) throws IOException {
        for (Node map : world.children("maps")) {
            add(map, LevelFiles.resolve(map, map.string("fileName")), map.number("x", 0), map.number("y", 0));
        }
        for (Node pattern : world.children("patterns")) {
            // Sorted, because a folder lists its files in no fixed order.
            addMatches(pattern, new TreeSet<>(folder.namesBeside(world.document.name)));
        }
        if (placed.isEmpty()) {
            throw world.failure(
                    world.hasChild("patterns") ? "no file beside it matches its patterns" : "it lists no maps");
        }
        return maps;
    }

    private void addMatches(Node pattern, Set<String> names) {
        Matcher matcher;
        try {
            matcher = Pattern.compile(pattern.string("regexp")).matcher("");
        } catch (PatternSyntaxException e) {
            throw pattern.failure("its regexp is broken: " + e.getDescription(), e);
        }
        if (matcher.groupCount() != 2) {
            throw pattern.failure("its regexp must capture an x and a y, but has " + matcher.groupCount() + " groups");
        }
        for (String candidate : names) {
            String file = LevelFiles.resolve(pattern, candidate);
            if (matcher.reset(candidate).find() && !placed.contains(file)) {
                add(pattern, file, position(pattern, matcher.group(1), "X"), position(pattern, matcher.group(2), "Y"));
            }
        }
    }

    private static double position(Node pattern, @Nullable String captured, String axis) {
        double index = pattern.toNumber("the " + axis + " in a file's name", captured);
        return index * pattern.number("multiplier" + axis, 1) + pattern.number("offset" + axis, 0);
    }

    private void add(Node source, String file, double x, double y) {
        if (!World.contains(x) || !World.contains(y)) {
            throw source.failure(file + " starts " + Messages.OUTSIDE_THE_WORLD);
        }
        placed.add(file);
        Node root = files.readReferred(source, file, "map");
        LevelFault fault = root.missing;
        if (fault != null) {
            // Only its size is known, which the world states.
            root = new Node("map", root, 0)
                    .put("tilewidth", 1)
                    .put("tileheight", 1)
                    .put("width", source.looseCount("width", World.LIMIT))
                    .put("height", source.looseCount("height", World.LIMIT));
        }
        TiledFile map = new TiledFile(root, files, new LevelRect(Doubles.round(x), Doubles.round(y), 0, 0));
        map.fault = fault;
        MapHeader header = map.header;
        LevelRect extent = header.frame.toGame(header.pixelsOf(header.editorCells));
        maps.add(map, file, map.worldX(), map.worldY(), extent, header.isOrthogonal ? null : header);
    }
}
