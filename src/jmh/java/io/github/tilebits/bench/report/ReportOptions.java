package io.github.tilebits.bench.report;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.CommandLineOptionException;

/** The command line: the report's own options, and the rest as JMH reads it. */
public record ReportOptions(
        boolean all,
        boolean smoke,
        boolean list,
        boolean help,
        List<String> rowPatterns,
        List<Path> maps,
        Optional<Path> data,
        Optional<Path> baseline,
        JmhOptions jmh) {

    public static final String USAGE = """
            Usage: mvn -q -Pbench verify -Dbench="OPTIONS"

              (none)              the march and the main rows, on generated levels, in about three minutes
              --all               every row
              --rows REGEX...     the rows whose name, primitive or class matches
              --list              print the names of the rows
              --maps FILE|DIR...  run on these files, and on those in these folders
              --data DIR          run on the files in DIR's sub-folders, such as DIR/grids
              --baseline JAR|DIR  also run the march on release 0.2.0, from its jar or its classes
              --smoke             one short pass through each benchmark; its figures mean nothing
              --jmh OPTIONS       plain JMH with no report; must come first

            JMH's own options work too (-h lists them), on every row but the march. For example:
              -p range=64  -f 3 -wi 5 -i 10 -r 1s  -e dyn4j  -prof stack  -rf json -rff result.json
            """;

    public static ReportOptions parse(String... arguments) {
        List<String> flags = new ArrayList<>();
        List<String> rows = new ArrayList<>();
        List<Path> maps = new ArrayList<>();
        Optional<Path> data = Optional.empty();
        Optional<Path> baseline = Optional.empty();
        List<String> forJmh = new ArrayList<>();
        Deque<String> rest = new ArrayDeque<>(List.of(arguments));
        while (!rest.isEmpty()) {
            String option = rest.remove();
            switch (option) {
                case "--all", "--smoke", "--list", "--help" -> flags.add(option);
                case "--rows" -> rows.addAll(takeValues(option, rest));
                case "--maps" -> takeValues(option, rest).forEach(name -> maps.add(existing(option, name)));
                case "--data" -> data = Optional.of(dataFolder(takeValues(option, rest)));
                case "--baseline" -> baseline = Optional.of(release(takeValues(option, rest)));
                case "--jmh" -> throw new ReportException("--jmh must be the first option");
                default -> forJmh.add(option);
            }
        }
        JmhOptions jmh = parseJmh(forJmh);
        rows.addAll(jmh.rowPatterns());
        return new ReportOptions(
                flags.contains("--all"),
                flags.contains("--smoke"),
                flags.contains("--list"),
                flags.contains("--help"),
                rows,
                maps,
                data,
                baseline,
                jmh);
    }

    private static List<String> takeValues(String option, Deque<String> rest) {
        List<String> values = new ArrayList<>();
        while (!rest.isEmpty() && !rest.peek().startsWith("-")) {
            values.add(rest.remove());
        }
        if (values.isEmpty()) {
            throw new ReportException(option + " needs a value; --help lists the options");
        }
        return values;
    }

    private static Path existing(String option, String name) {
        Path path = Path.of(name).toAbsolutePath().normalize();
        if (!Files.exists(path)) {
            throw new ReportException(option + " names " + path + ", which does not exist");
        }
        return path;
    }

    private static Path dataFolder(List<String> names) {
        Path folder = existing("--data", names.get(0));
        if (names.size() > 1 || !Files.isDirectory(folder)) {
            throw new ReportException("--data takes one folder, but got " + String.join(" ", names));
        }
        return folder;
    }

    private static Path release(List<String> names) {
        Path path = existing("--baseline", names.get(0));
        try (URLClassLoader classes = new URLClassLoader(new URL[] {path.toUri().toURL()}, null)) {
            if (names.size() > 1 || classes.findResource("io/github/tilebits/collide/Crowd.class") == null) {
                throw new ReportException(
                        "--baseline takes one jar or folder with the classes of Tilebits 0.2.0, but got "
                                + String.join(" ", names));
            }
            return path;
        } catch (IOException e) {
            throw new ReportException("cannot read " + path + ": " + e);
        }
    }

    private static JmhOptions parseJmh(List<String> arguments) {
        try {
            JmhOptions jmh = new JmhOptions(arguments);
            if (jmh.getBenchModes().size() > 1 || jmh.getBenchModes().contains(Mode.All)) {
                throw new ReportException("the report compares one mode at a time, but -bm is " + jmh.getBenchModes());
            }
            return jmh;
        } catch (CommandLineOptionException e) {
            throw new ReportException(e.getMessage() + "; --help lists the options");
        }
    }
}
