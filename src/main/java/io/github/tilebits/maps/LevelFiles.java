package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.JsonTreeParser;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** The files of one level: resolves references between them, and parses them under one set of {@link ReadLimits}. */
class LevelFiles {
    private static final int MAX_PATH_LENGTH = 4096;

    final FileOpener opener;
    final ReadLimits limits = new ReadLimits();

    /** What stands for each file that was referred to, and could not be opened. */
    final Map<String, Node> missing = new LinkedHashMap<>();

    /** Builds a result from a file's bytes or from its root node. */
    interface FileParser<S, T> {
        T parse(S source) throws IOException;
    }

    /** An opener that can list files, for the patterns of a world. */
    interface Folder {
        /** The bare names of the files in the same folder as the named one. */
        Collection<String> namesBeside(String name) throws IOException;
    }

    LevelFiles(FileOpener opener) {
        this.opener = opener;
    }

    /** The name of a file that a node refers to. It has forward slashes, and {@code ..} only at its start. */
    static String resolve(Node referrer, String reference) {
        String subject = "the path " + Messages.quote(reference) + " is longer";
        ReadLimits.atMost(referrer, reference.length(), subject, MAX_PATH_LENGTH, "characters");
        String base = referrer.document.name.replace('\\', '/');
        String path = reference.replace('\\', '/');
        if (!path.startsWith("/") && !path.matches("[A-Za-z]:/.*")) {
            path = base.substring(0, base.lastIndexOf('/') + 1) + path;
        }
        String root = path.replaceFirst("(?s)[^/].*", "");
        StringBuilder resolved = new StringBuilder();
        for (String part : path.split("/")) {
            int last = resolved.lastIndexOf("/");
            if (part.equals("..") && last >= 0 && !resolved.substring(last).equals("/..")) {
                resolved.setLength(last);
            } else if (!part.isEmpty() && !part.equals(".")) {
                resolved.append('/').append(part);
            }
        }
        return root + resolved.substring(Math.min(1, resolved.length()));
    }

    /** Reads a file that the caller of the library names, and throws any fault as an {@code IOException}. */
    <T> T read(String name, String kind, FileParser<Node, T> reader) throws IOException {
        try {
            return readBytes(opener, name, bytes -> reader.parse(parse(bytes, new Node(name, null), kind)));
        } catch (LevelFault e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** The root of a file that a node refers to. One that cannot be opened is {@link Node#missing}. */
    Node readReferred(Node referrer, String name, String kind) {
        Node root = missing.get(name);
        try {
            return root != null ? root : readBytes(opener, name, bytes -> parse(bytes, new Node(name, referrer), kind));
        } catch (FileNotFoundException e) {
            root = new Node(name, referrer);
            root.missing = limits.countFault(referrer.failure("it needs the " + kind + " " + e.getMessage(), e));
            missing.put(name, root);
            return root;
        } catch (IOException e) {
            throw referrer.failure(e.getMessage(), e);
        }
    }

    Node parse(InputStream bytes, Node document, String kind) throws IOException {
        return parseJson(limits.limit(bytes, document), document.addChild(kind));
    }

    final Node parseJson(InputStream bytes, Node root) throws IOException {
        try {
            return JsonTreeParser.parse(bytes, root, limits);
        } catch (LinkageError e) {
            throw Messages.missingDependency("JSON", "com.google.code.gson:gson:2.15.0", "com.google.gson", e);
        }
    }

    /** Adds the file's name to any error, which is a {@link FileNotFoundException} only if it cannot be opened. */
    static <T> T readBytes(FileOpener opener, String name, FileParser<InputStream, T> parser) throws IOException {
        InputStream opened = open(opener, name);
        try (InputStream bytes = opened) {
            return parser.parse(bytes);
        } catch (IOException e) {
            throw new IOException(describe(name, e), e);
        }
    }

    private static InputStream open(FileOpener opener, String name) throws IOException {
        try {
            InputStream bytes = opener.open(name);
            if (bytes == null) {
                throw new IOException("there is no such file");
            }
            return bytes;
        } catch (IOException e) {
            throw (IOException) new FileNotFoundException(describe(name, e)).initCause(e);
        }
    }

    private static String describe(String name, IOException e) {
        return name + ": " + (e.getMessage() == null ? e.toString() : e.getMessage());
    }
}
