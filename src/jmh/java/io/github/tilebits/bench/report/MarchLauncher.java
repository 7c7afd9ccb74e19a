package io.github.tilebits.bench.report;

import io.github.tilebits.bench.march.Battlefield;
import io.github.tilebits.bench.march.MarchFigures;
import io.github.tilebits.bench.march.MarchTimer;
import io.github.tilebits.bench.march.MarchTimer.Variant;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the headline scene on each map that has room for it, with a JVM for each variant. */
@InputFiles(param = "map", folder = "grids", suffix = ".map")
final class MarchLauncher {
    /** What {@code --rows} and {@code -e} know it by. */
    static final String NAME = "march";

    static final InputFiles MAPS = MarchLauncher.class.getAnnotation(InputFiles.class);

    private static final List<String> JVM_OPTIONS = List.of("-Xms512m", "-XX:+AlwaysPreTouch");

    private final ReportOptions options;
    private final PrintStream out;

    MarchLauncher(ReportOptions options, PrintStream out) {
        this.options = options;
        this.out = out;
    }

    MarchTable run() {
        MarchTable table = new MarchTable();
        List<String> files = new InputFinder(options).filesFor(MAPS);
        for (String map : files.isEmpty() ? List.of(Battlefield.GENERATED) : files) {
            try {
                if (runOn(map, table) && options.smoke()) {
                    break;
                }
            } catch (IOException | URISyntaxException e) {
                throw new ReportException(NAME + " failed on " + map + ": " + e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new ReportException(NAME + " was interrupted");
            }
        }
        return table;
    }

    /** Returns whether the map has room. */
    private boolean runOn(String map, MarchTable table) throws IOException, URISyntaxException, InterruptedException {
        String label = Path.of(map).getFileName().toString();
        if (Battlefield.on(map).isEmpty()) {
            out.printf("%s; %s: left out, as it is not 512x512 with room for the camps%n", NAME, label);
            return false;
        }
        for (Variant variant : List.of(Variant.GOALS, Variant.FIELDS, Variant.GOALS_AND_NEAREST_ENEMY)) {
            if (variant != Variant.FIELDS || options.baseline().isPresent()) {
                MarchFigures figures = fork(map, variant);
                table.add(variant, label, figures);
                out.printf("%s; %s; %s: %s%n", NAME, label, MarchTable.nameOf(variant), Units.time(figures.median()));
            }
        }
        return true;
    }

    private MarchFigures fork(String map, Variant variant)
            throws IOException, URISyntaxException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        command.addAll(List.of("-cp", classPathOf(variant), MarchTimer.class.getName()));
        command.addAll(List.of(map, variant.name(), String.valueOf(options.smoke())));
        Process fork = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader output = fork.inputReader()) {
            List<String> lines = output.lines().toList();
            if (fork.waitFor() != 0) {
                throw new ReportException(NAME + " (" + MarchTable.nameOf(variant) + ") failed on " + map);
            }
            return MarchFigures.parse(lines.get(lines.size() - 1));
        }
    }

    /** The baseline gets the scene's classes and none of today's library, so that the two cannot mix. */
    private String classPathOf(Variant variant) throws URISyntaxException {
        if (variant != Variant.FIELDS) {
            return System.getProperty("java.class.path");
        }
        Path scene = Path.of(MarchTimer.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return options.baseline().orElseThrow() + File.pathSeparator + scene;
    }
}
