package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.LevelFiles;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import java.io.IOException;
import java.util.ArrayList;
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

    /** A map with the editor's position of its origin. */
    static final class Entry {
        final TiledMapData map;
        final int x;
        final int y;

        private Entry(TiledMapData map, int x, int y) {
            this.map = map;
            this.x = x;
            this.y = y;
        }
    }

    private final TiledFiles files;
    private final String name;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> placed = new HashSet<>();

    private WorldFile(TiledFiles files, String name) {
        this.files = files;
        this.name = name;
    }

    static List<Entry> read(TiledFiles files, String name, Folder folder) throws IOException {
        return files.files.readJson(name, "world", root -> new WorldFile(files, name).readMaps(root, folder));
    }

    private List<Entry> readMaps(Node world, Folder folder) throws IOException {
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
        if (entries.isEmpty()) {
            throw world.failure(patterns.isEmpty() ? "it lists no maps" : "no file beside it matches its patterns");
        }
        return entries;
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
        entries.add(new Entry(
                TiledMapData.readInWorld(files, file, source), (int) Doubles.round(x), (int) Doubles.round(y)));
    }
}
