package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.LevelFiles;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.maps.internal.SourceFiles;
import io.github.tilebits.terrain.Down;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads the levels of an LDtk project, from the project file or their own, and places each in its world. */
final class LdtkReader {
    /** Far beyond the world, which matters only once levels are joined, yet safe to add a size to. */
    private static final int MAX_POSITION = 1 << 30;

    private LdtkReader() {}

    /** The levels of all worlds, in the file's order. */
    static List<LdtkLevelData> read(LevelFiles files, String name, Down down, PropertyFactory propertyFactory)
            throws IOException {
        return files.readJson(name, "project", root -> {
            String note = versionNote(root.string("jsonVersion", ""));
            try {
                return readLevels(
                        root, new LdtkSource(name, new LdtkDefinitions(root), propertyFactory, down, files, note));
            } catch (IOException e) {
                throw note.isEmpty() ? e : new IOException(e.getMessage() + note, e);
            }
        });
    }

    /** LDtk 0.8 brought today's form of IntGrid cells, and the sizes of entities. */
    private static String versionNote(String version) {
        return version.matches("0\\.[0-7](\\..*)?")
                ? "; it is from LDtk " + SourceFiles.quote(version) + ", so save it again with 0.8 or later"
                : "";
    }

    private static List<LdtkLevelData> readLevels(Node root, LdtkSource source) throws IOException {
        List<LdtkLevelData> levels = new ArrayList<>();
        List<Node> worlds = root.children("worlds");
        for (Node world : worlds.isEmpty() ? Collections.singletonList(root) : worlds) {
            // A linear layout stores no positions. Its levels follow each other.
            String layout = world.string("worldLayout", "");
            int alongX = 0;
            int alongY = 0;
            for (Node header : world.children("levels")) {
                if (Math.max(alongX, alongY) > MAX_POSITION) {
                    throw header.failure("it starts " + ReadLimits.OUTSIDE_THE_WORLD);
                }
                boolean linear = layout.startsWith("Linear");
                int x = linear ? alongX : header.integer("worldX", 0, -MAX_POSITION, MAX_POSITION);
                int y = linear ? alongY : header.integer("worldY", 0, -MAX_POSITION, MAX_POSITION);
                LdtkLevelData level = readLevel(header, source, world.string("identifier", "World"), x, y);
                levels.add(level);
                alongX += layout.equals("LinearHorizontal") ? level.width : 0;
                alongY += layout.equals("LinearVertical") ? header.integer("pxHei", 0, World.LIMIT) : 0;
            }
        }
        return levels;
    }

    private static LdtkLevelData readLevel(Node header, LdtkSource project, String world, int x, int y)
            throws IOException {
        if (!header.has("externalRelPath")) {
            return new LdtkLevelData(header, header, project, world, x, y);
        }
        String file = LevelFiles.resolve(project.file, header.string("externalRelPath"));
        return LevelFiles.withErrorContext(header, any -> {
            try {
                return project.files.readJson(
                        file, "level", node -> new LdtkLevelData(header, node, project.inFile(file), world, x, y));
            } catch (FileNotFoundException e) {
                LdtkLevelData level = new LdtkLevelData(header, header, project, world, x, y);
                level.fault = project.file + ": level " + SourceFiles.quote(level.name) + " needs "
                        + project.files.noteMissing(file, e);
                return level;
            }
        });
    }
}
