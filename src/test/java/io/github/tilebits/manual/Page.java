package io.github.tilebits.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual. {@code -Dtilebits.manual=DIR} reads that of another checkout, such as the last release. */
record Page(Path file) {
    static final Path ROOT = Path.of(System.getProperty("tilebits.manual", "."));

    private static final Pattern BLOCK = Pattern.compile("^```java\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

    static List<Page> all() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(Page::new)
                    .toList();
        }
    }

    String text() throws IOException {
        return Files.readString(file);
    }

    List<String> javaBlocks() throws IOException {
        return firstGroups(BLOCK, text());
    }

    static List<String> firstGroups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }
}
