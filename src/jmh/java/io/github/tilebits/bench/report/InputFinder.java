package io.github.tilebits.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns {@code --maps} and {@code --data} into the files of each row. */
final class InputFinder {
    private final ReportOptions options;

    InputFinder(ReportOptions options) {
        this.options = options;
    }

    /** Files named by {@code --maps} win over those under {@code --data}. */
    List<String> filesFor(InputFiles kind) {
        List<Path> files = new ArrayList<>();
        options.maps().forEach(path -> files.addAll(filesAt(path, kind)));
        if (files.isEmpty()) {
            options.data().ifPresent(data -> files.addAll(filesAt(data.resolve(kind.folder()), kind)));
        }
        return files.stream().distinct().map(Path::toString).toList();
    }

    /** Refuses a path that would otherwise be passed over in silence, in favour of generated levels. */
    void requireEveryPathUsed(List<InputFiles> kinds) {
        List<String> wanted = kinds.stream()
                .map(kind -> kind.folder() + "/*" + kind.suffix())
                .distinct()
                .toList();
        String reads = "; the chosen rows read " + (wanted.isEmpty() ? "no files" : String.join(", ", wanted));
        for (Path path : options.maps()) {
            if (kinds.stream().allMatch(kind -> filesAt(path, kind).isEmpty())) {
                throw new ReportException("--maps " + path + " gives nothing to run on" + reads);
            }
        }
        options.data().ifPresent(data -> {
            if (kinds.stream()
                    .allMatch(kind -> filesAt(data.resolve(kind.folder()), kind).isEmpty())) {
                throw new ReportException("--data " + data + " gives nothing to run on" + reads);
            }
        });
    }

    private static List<Path> filesAt(Path path, InputFiles kind) {
        try (Stream<Path> candidates = Files.isDirectory(path) ? Files.list(path) : Stream.of(path)) {
            return candidates
                    .filter(file -> Files.isRegularFile(file) && file.toString().endsWith(kind.suffix()))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new ReportException("cannot list " + path + ": " + e);
        }
    }
}
