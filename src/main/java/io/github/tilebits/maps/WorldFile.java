package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A Tiled world: the maps that it lists, and those whose file names match its patterns. */
final strictfp class WorldFile {
    /** Lists the files that patterns are matched against. It is asked only if there are patterns. */
    interface Folder {
        Collection<String> namesBeside(String world) throws IOException;
    }

    private final TiledFiles files;
    private final String name;
    private final ObjectReader objects;
    private final LevelWorld<TiledFile> maps = new LevelWorld<>();
    private final Set<String> placed = new HashSet<>();

    private WorldFile(TiledFiles files, String name) {
        this.files = files;
        this.name = name;
        objects = new ObjectReader(files);
    }

    static LevelWorld<TiledFile> read(TiledFiles files, String name, Folder folder) throws IOException {
        return files.readJson(name, "world", root -> new WorldFile(files, name).readMaps(root, folder));
    }

    private LevelWorld<TiledFile> readMaps(Node world, Folder folder) throws IOException {
        for (Node map : world.children("maps")) {
            add(map, LevelFiles.resolve(name, map.string("fileName")), map.number("x", 0), map.number("y", 0));
        }
        List<Node> patterns = world.children("patterns");
        if (!patterns.isEmpty()) {
            // Sorted, because a folder lists its files in no fixed order.
            Set<String> names = new TreeSet<>(folder.namesBeside(name));
            for (Node pattern : patterns) {
                addMatches(pattern, names);
            }
        }
        if (placed.isEmpty()) {
            throw world.failure(patterns.isEmpty() ? "it lists no maps" : "no file beside it matches its patterns");
        }
        return maps;
    }

    private void addMatches(Node pattern, Set<String> names) throws IOException {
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
            String file = LevelFiles.resolve(name, candidate);
            if (matcher.reset(candidate).find() && !placed.contains(file)) {
                add(pattern, file, position(pattern, matcher.group(1), "X"), position(pattern, matcher.group(2), "Y"));
            }
        }
    }

    private static double position(Node pattern, @Nullable String captured, String axis) throws IOException {
        double index = pattern.toNumber("the " + axis + " in a file's name", String.valueOf(captured));
        return index * pattern.number("multiplier" + axis, 1) + pattern.number("offset" + axis, 0);
    }

    private void add(Node source, String file, double x, double y) throws IOException {
        if (!World.contains(x) || !World.contains(y)) {
            throw source.failure(file + " starts " + ReadLimits.OUTSIDE_THE_WORLD);
        }
        placed.add(file);
        LevelRect place = new LevelRect(Doubles.round(x), Doubles.round(y), 0, 0);
        TiledFile map;
        try {
            map = files.read(file, "map", root -> new TiledFile(root, file, files, objects, place));
        } catch (FileNotFoundException e) {
            // Only its size is known, which the world states.
            Node blank = source.addChild("map", 0)
                    .put("tilewidth", 1)
                    .put("tileheight", 1)
                    .put("width", source.looseCount("width", World.LIMIT))
                    .put("height", source.looseCount("height", World.LIMIT));
            map = new TiledFile(blank, file, files, objects, place);
            map.fault = "the world needs the map " + files.noteMissing(file, e);
        }
        map.addTo(maps);
    }
}
